package discord

import "context"

type channelKey struct{}

// WithChannel returns a context that carries a channel's type and parent, which discordgo's form of an interaction lacks.
func WithChannel(ctx context.Context, channel Channel) context.Context {
	return context.WithValue(ctx, channelKey{}, channel)
}

// WithChannelFrom completes the interaction's channel, if [WithChannel] put that channel in ctx. It returns i.
func (i *Interaction) WithChannelFrom(ctx context.Context) *Interaction {
	if channel, ok := ctx.Value(channelKey{}).(Channel); ok && channel.ID == i.Channel.ID {
		i.Channel = channel
	}
	return i
}
