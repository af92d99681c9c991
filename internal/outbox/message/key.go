package message

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"strconv"

	"tttbot/internal/game"
)

// Kind is what a message shows. The numbers are stored.
type Kind uint8

// The kinds. Each says what its Subject and Number are.
const (
	// Main is a game's message in the channel where it began. It is the card and then the
	// board or, if the game has a thread of its own, a link to that.
	Main Kind = 1
	// ThreadBoard is a game's board in its own thread.
	ThreadBoard Kind = 2
	// Ping calls a player to a game. Number is the ping's.
	Ping Kind = 3
	// OldCopy is a message that a newer copy has replaced, and that is to be deleted. Subject is its id.
	OldCopy Kind = 4
	// Announcement is a server's top three. Number is the month.
	Announcement Kind = 5
	// ArenaCard is an arena's card, with its standings.
	ArenaCard Kind = 6
	// PuzzleCard is a season's daily puzzle. Subject is its channel, and Number is the day.
	PuzzleCard Kind = 10
	// ArenaStart calls those who signed up to an arena. Number is their group.
	ArenaStart Kind = 11
	// ArenaResult names an arena's winners.
	ArenaResult Kind = 12
)

// FirstOfEvents is the lowest kind that belongs to a season or an arena. All higher ones do too, and an index relies on that.
const FirstOfEvents = Announcement

// Key names a message by what it shows.
type Key struct {
	Kind    Kind
	Subject int64
	Number  int
}

// MainOf returns the key of a game's [Main] message.
func MainOf(id game.ID) Key { return Key{Kind: Main, Subject: int64(id)} }

// BoardOf returns the key of the message that holds a game's board.
func BoardOf(g game.Game) Key {
	if g.Thread == game.InOwnThread {
		return Key{Kind: ThreadBoard, Subject: int64(g.ID)}
	}
	return MainOf(g.ID)
}

// PingOf returns the key of one of a game's pings.
func PingOf(id game.ID, number int) Key { return Key{Kind: Ping, Subject: int64(id), Number: number} }

// ArenaCardOf returns the key of an arena's card.
func ArenaCardOf(id game.ArenaID) Key { return Key{Kind: ArenaCard, Subject: int64(id)} }

// ArenaStartOf returns the key of the message that calls one group of players to an arena.
func ArenaStartOf(id game.ArenaID, group int) Key {
	return Key{Kind: ArenaStart, Subject: int64(id), Number: group}
}

// ArenaResultOf returns the key of the message that names an arena's winners.
func ArenaResultOf(id game.ArenaID) Key { return Key{Kind: ArenaResult, Subject: int64(id)} }

// PuzzleCardOf returns the key of a day's puzzle in a channel.
func PuzzleCardOf(channel game.ChannelID, day int) Key {
	return Key{Kind: PuzzleCard, Subject: int64(channel), Number: day}
}

// AnnouncementOf returns the key of a server's top three of a month.
func AnnouncementOf(guild game.GuildID, month game.Period) Key {
	return Key{Kind: Announcement, Subject: int64(guild), Number: int(month)}
}

// OldCopyOf returns the key under which a surplus copy waits to be deleted.
func OldCopyOf(id game.MessageID) Key { return Key{Kind: OldCopy, Subject: int64(id)} }

// Compare orders keys by their subject first.
func (k Key) Compare(other Key) int {
	return cmp.Or(cmp.Compare(k.Subject, other.Subject), cmp.Compare(k.Kind, other.Kind), cmp.Compare(k.Number, other.Number))
}

// IsBoard reports whether the message is a game's card or board.
func (k Key) IsBoard() bool { return k.Kind == Main || k.Kind == ThreadBoard }

// IsOfEvent reports whether the message belongs to a season or an arena, and not to a game.
func (k Key) IsOfEvent() bool { return k.Kind >= FirstOfEvents }

// Tag is a number that every copy of the message carries, as the id of its first component.
// It lets the bot find a copy whose posting was never confirmed.
func (k Key) Tag() int32 {
	const aboveDiscordsOwn = 1 << 30 // Discord numbers the other components from 1.
	return int32(crc32.ChecksumIEEE(fmt.Append(nil, k.Kind, k.Subject, k.Number))>>2 | aboveDiscordsOwn)
}

// Nonce is the same for every try at posting one copy, so that Discord takes only the
// first. It fits Discord's limit of 25 characters.
func (m Message) Nonce() string {
	base36 := func(n int64) string { return strconv.FormatInt(n, 36) }
	return base36(int64(m.Kind)) + base36(m.Subject) + "." + base36(int64(m.Number)) + "." + base36(int64(m.Replaced))
}
