package discord

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/commands/reply"
	"tttbot/internal/fakediscord"
)

// rig is a Client and a fake Discord that has one channel.
type rig struct {
	*Client
	t       *testing.T
	fake    *fakediscord.Server
	user    fakediscord.Client
	channel ID
}

// withRig runs a test on fake time.
func withRig(t *testing.T, test func(*testing.T, rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))) // Fake time starts before the epoch of Discord's ids.
		fake := fakediscord.StartInMemory()
		defer fake.Close()
		client := NewClient(fake.URL()+"/api", fakediscord.Token, fake.Dial)
		defer client.CloseIdleConnections()
		client.SetIdentity(ParseID(fakediscord.AppID), ParseID(fakediscord.AppID))
		channel := fake.AddChannel(fakediscord.Channel{Guild: fake.AddGuild(fakediscord.Guild{})})
		test(t, rig{client, t, fake, fake.Client(fake.AddUser(fakediscord.User{}), channel), ParseID(channel.ID)})
		assert.Empty(t, fake.Violations())
	})
}

func (r rig) post(m reply.Message) ID {
	r.t.Helper()
	id, err := r.Post(r.t.Context(), r.channel, m, "")
	require.NoError(r.t, err)
	return id
}

func (r rig) texts() (texts []string) {
	for _, m := range r.user.Messages() {
		texts = append(texts, m.Text())
	}
	return texts
}

func text(content string) reply.Message { return reply.Message{Content: content} }

func tagged(tag int32) reply.Message {
	return reply.Message{
		Flags:      discordgo.MessageFlagsIsComponentsV2,
		Components: []reply.Component{{Type: discordgo.TextDisplayComponent, ID: tag, Content: "board"}},
	}
}

func TestAPostRepeatedWithItsNonceAddsOneMessage(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		r.fake.Script(fakediscord.Script{LoseAnswer: true})
		_, err := r.Post(t.Context(), r.channel, text("one"), "nonce")
		require.Error(t, err)
		id, err := r.Post(t.Context(), r.channel, text("one"), "nonce")
		require.NoError(t, err)
		assert.Equal(t, []string{"one"}, r.texts())

		require.NoError(t, r.Edit(t.Context(), r.channel, id, text("two")))
		assert.Equal(t, []string{"two"}, r.texts())
		require.NoError(t, r.Delete(t.Context(), r.channel, id))
		assert.Empty(t, r.texts())
	})
}

func TestAnAttemptsErrorSaysWhetherItMayHaveHadAnEffect(t *testing.T) {
	kinds := []error{reply.ErrRejected, reply.ErrUnreachable, ErrMessageGone, ErrTokenRejected}
	for _, c := range []struct {
		fault fakediscord.Script
		want  []error
	}{
		{fakediscord.Script{Status: 400, Code: 50035}, []error{reply.ErrRejected}},
		{fakediscord.Script{Status: 413, NotJSON: true}, []error{reply.ErrRejected}},
		{fakediscord.Script{Status: 404, Code: 10008}, []error{reply.ErrUnreachable, ErrMessageGone}},
		{fakediscord.Script{Status: 403, Code: 50001}, []error{reply.ErrUnreachable}},
		{fakediscord.Script{Status: 403, NotJSON: true}, []error{reply.ErrUnreachable}},
		{fakediscord.Script{Status: 401}, []error{ErrTokenRejected}},
		{fakediscord.Script{Status: 408}, nil},
		{fakediscord.Script{Status: 500}, nil},
		{fakediscord.Script{Hang: true}, nil},
		{fakediscord.Script{LoseAnswer: true}, nil},
	} {
		t.Run(fmt.Sprint(c.fault.Status, "/", c.fault.Code), func(t *testing.T) {
			withRig(t, func(t *testing.T, r rig) {
				id, began := r.post(text("one")), time.Now()
				r.fake.Script(c.fault)
				err := r.Edit(t.Context(), r.channel, id, text("two"))
				require.Error(t, err)
				var got []error
				for _, kind := range kinds {
					if errors.Is(err, kind) {
						got = append(got, kind)
					}
				}
				assert.Equal(t, c.want, got)
				assert.Equal(t, c.fault.Code, Code(err))
				assert.LessOrEqual(t, time.Since(began), RequestTimeout)
				assert.Equal(t, 2, r.fake.RequestCount(), "there is no retry")
			})
		})
	}
}

func TestMessagesCanBeChangedByAnInteractionsToken(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		ctx, i := t.Context(), r.user.Raw(2, `{"name": "ping"}`)
		from := Origin{ID: ParseID(i.ID), Token: i.Token, Arrived: time.Now()}
		require.NoError(t, r.Send(ctx, from, reply.Reply{Kind: reply.Answer, Message: text("first")}).Err)
		second, err := r.FollowUp(ctx, i.Token, text("second"))
		require.NoError(t, err)
		require.NoError(t, r.EditByToken(ctx, i.Token, 0, text("1st")))
		require.NoError(t, r.EditByToken(ctx, i.Token, second, text("2nd")))
		assert.Equal(t, []string{"1st", "2nd"}, r.texts())
		require.NoError(t, r.DeleteByToken(ctx, i.Token, 0))
		assert.Equal(t, []string{"2nd"}, r.texts())

		r.fake.ExpireTokens()
		err = r.DeleteByToken(ctx, i.Token, second)
		require.ErrorIs(t, err, reply.ErrUnreachable)
		assert.NotErrorIs(t, err, ErrTokenRejected)
	})
}

func TestDeletingAMessageThatIsAlreadyGoneIsNotReportedAsAFailure(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		message := r.post(text("dismissed"))
		r.fake.DeleteMessage(message.String())
		r.OnFailure(func(f Failure) { t.Errorf("reported: %v", f.Err) })
		assert.ErrorIs(t, r.Delete(t.Context(), r.channel, message), ErrMessageGone)
	})
}

func TestATokenThatAProxyEchoesIsRemovedFromTheError(t *testing.T) {
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Error(w, fmt.Sprintf(`{"message": "no route to %s"}`, r.URL.Path), http.StatusBadGateway)
	}))
	defer proxy.Close()
	client := NewClient(proxy.URL, "bot", nil)
	var failure Failure
	client.OnFailure(func(f Failure) { failure = f })
	require.ErrorContains(t, client.DeleteByToken(t.Context(), "secret", 0), "no route to /v10/webhooks/0/TOKEN/")
	assert.Equal(t, "DELETE /webhooks/0/TOKEN/messages/@original", failure.Request)
}

func TestStartingAThreadTwiceGivesTheSameThread(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		message := r.post(text("card"))
		for archiveAfter, minutes := range map[time.Duration]int{0: 60, time.Hour: 60, 61 * time.Minute: 1440, 48 * time.Hour: 4320, 1000 * time.Hour: 10080} {
			thread, err := r.StartThread(t.Context(), r.channel, message, "game", archiveAfter)
			require.NoError(t, err)
			assert.Equal(t, message, thread)
			assert.JSONEq(t, fmt.Sprintf(`{"name": "game", "auto_archive_duration": %d}`, minutes), r.fake.Requests()[r.fake.RequestCount()-1].Body)
		}
		assert.Len(t, r.fake.Threads(r.user.Channel), 1)

		require.ErrorIs(t, r.DeleteChannel(t.Context(), message), reply.ErrUnreachable)
		r.fake.Grant(r.user.Channel, fakediscord.ManageThreads)
		require.NoError(t, r.DeleteChannel(t.Context(), message))
		assert.Empty(t, r.fake.Threads(r.user.Channel))
	})
}

func TestFindTaggedReadsFivePagesFromTheGivenTime(t *testing.T) {
	withRig(t, func(t *testing.T, r rig) {
		chat := func(lines int) {
			for range lines {
				r.user.Say("hello")
			}
		}
		r.post(tagged(77))
		time.Sleep(time.Minute)
		since := time.Now()
		first := r.post(tagged(77))
		r.post(tagged(78))
		chat(497)
		last := r.post(tagged(77))
		r.post(tagged(77)) // The 501st.

		found, err := r.FindTagged(t.Context(), r.channel, since, 77)
		require.NoError(t, err)
		assert.Equal(t, []ID{first, last}, found)

		r.SetIdentity(r.application, 1)
		found, err = r.FindTagged(t.Context(), r.channel, since, 77)
		require.NoError(t, err)
		assert.Empty(t, found, "they are another user's")
	})
}
