package discord

import "context"

type originalKey struct{}

// WithOriginal returns a context that carries i, for code that is given only [Interaction.Discordgo].
func WithOriginal(ctx context.Context, i *Interaction) context.Context {
	return context.WithValue(ctx, originalKey{}, i)
}

// Complete gives the result of [FromDiscordgo] the facts about channels that discordgo's form
// lacks, if ctx comes from [WithOriginal] and the channel is still the original's. It returns i.
func (i *Interaction) Complete(ctx context.Context) *Interaction {
	if original, ok := ctx.Value(originalKey{}).(*Interaction); ok && original.Channel.ID == i.Channel.ID {
		i.Channel, i.NamedChannels = original.Channel, original.NamedChannels
	}
	return i
}
