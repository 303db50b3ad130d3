package pairing

import "muster/internal/say"

// What stands against a game. Each is a warning when the game is played, and a table's cause when it is avoided.
const (
	Rematch      say.Kind = "rematch"
	NeverPair    say.Kind = "never pair"
	Clubmates    say.Kind = "clubmates"
	FactionAgain say.Kind = "faction again"
	ShortAgain   say.Kind = "short table again"
	LaterRematch say.Kind = "later rematch"
)

// The other warnings.
const (
	Unsound     say.Kind = "unsound round"
	FixedBroken say.Kind = "fixed pairing broken"
	UnfairBye   say.Kind = "unfair bye"
	ExtraBye    say.Kind = "extra bye"
	BadTable    say.Kind = "bad table number"
	NeedsTable  say.Kind = "needs another table"
	TableAgain  say.Kind = "table again"
)

// The other causes of a table.
const (
	Fixed        say.Kind = "fixed"
	OddField     say.Kind = "odd field"
	Displaced    say.Kind = "displaced"
	CloserPoints say.Kind = "closer points"
	PassedOver   say.Kind = "passed over"
	Mended       say.Kind = "mended"
	NoRule       say.Kind = "no rule"
)

// The refusals, with Unsound for a round that cannot be mended.
const (
	BadField     say.Kind = "bad field"
	NobodyToPlay say.Kind = "nobody to play"
	HallTooSmall say.Kind = "hall too small"
)

func refuse(kind say.Kind, format string, args ...any) say.Message {
	return say.New(kind, say.Subject{}, format, args...)
}

// about makes a subject of a table, or 0 for none, and some players.
func (e *event) about(table int, players ...int) say.Subject {
	subject := say.Subject{Table: table}
	for _, p := range players {
		subject.Players = append(subject.Players, int64(e.players[p].ID))
	}
	return subject
}
