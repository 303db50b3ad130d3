package desk

import (
	"muster/internal/say"
	"muster/scoring"
)

// The kinds of refusal that the desk gives. Those of a slip come from scoring, and those of a draw from pairing.
const (
	// OutOfRange is a figure or a text beyond its limits, and Unreadable one that makes no sense.
	OutOfRange say.Kind = "out of range"
	Unreadable say.Kind = "unreadable"
	// MovedOn is a draft or a preview of an event that has changed since.
	MovedOn say.Kind = "moved on"

	NoSuchPlayer say.Kind = "no such player"
	WrongStatus  say.Kind = "wrong status"
	NotSeated    say.Kind = "not seated"
	Seated       say.Kind = "seated"
	NeverMet     say.Kind = "never met"
	Clash        say.Kind = "clash"

	NoSuchRound    say.Kind = "no such round"
	NoGame         say.Kind = "no game"
	NoDraft        say.Kind = "no draft"
	ResultsMissing say.Kind = "results missing"
	HasResult      say.Kind = "has a result"
	NeedsReason    say.Kind = "needs a reason"

	// What a phone is refused: a code that is nobody's, another's table, a page that is out of date, and a wrong slip.
	NoSuchCode say.Kind = "no such code"
	NotYours   say.Kind = "not yours"
	Stale      say.Kind = "stale"
	FaultySlip say.Kind = "faulty slip"

	WrongPIN   say.Kind = "wrong PIN"
	UnseenName say.Kind = "unseen name"
	TooLong    say.Kind = "too long"
	SetAside   say.Kind = "set aside"
	ViewOnly   say.Kind = "view only"
	WrongFile  say.Kind = "wrong file"
	FileInUse  say.Kind = "file in use"
	FolderAway say.Kind = "folder away"
)

// GrudgeLapsed is the warning of a grudge that cannot be played.
const GrudgeLapsed say.Kind = "grudge lapsed"

// refuse makes a refusal that is about nothing in the event.
func refuse(kind say.Kind, format string, args ...any) error {
	return say.New(kind, say.Subject{}, format, args...)
}

func aboutPlayers(ids ...scoring.PlayerID) say.Subject {
	return say.Subject{Players: convert[int64](ids)}
}

func aboutRound(round int) say.Subject { return say.Subject{Round: round} }

func aboutTable(round, table int) say.Subject { return say.Subject{Round: round, Table: table} }

// classed is a refusal in which errors.Is still finds the cause.
type classed struct {
	say.Message
	cause error
}

func (c classed) Unwrap() []error { return []error{c.Message, c.cause} }

// classify gives an error a kind and a subject.
func classify(kind say.Kind, about say.Subject, err error) error {
	return classed{say.Message{Kind: kind, About: about, Text: err.Error()}, err}
}
