package desk

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

var (
	errStandingsChanged = refuse(MovedOn, "The standings have changed since it was made.")
	errPlayersChanged   = refuse(MovedOn, "The players have changed since it was made.")
	errKeptDamaged      = refuse(Unreadable, "The file in which it was kept is damaged.")
)

// A mark stands for the part of an event that a draft rests on, so that a change can be told without the old event.
type mark string

func markOf(facts []byte) mark { return mark(fmt.Sprintf("%x", sha256.Sum256(facts))) }

// roundsMark covers how many rounds are published, and who sits where if this round is one of them.
func roundsMark(e *scoring.Event, round int) mark {
	facts := fmt.Appendln(nil, len(e.Rounds))
	for _, bye := range byesAsked(e, round) {
		facts = fmt.Appendln(facts, bye)
	}
	if round <= len(e.Rounds) {
		for _, t := range e.Rounds[round-1].Tables {
			facts = fmt.Appendln(facts, t.Number, t.Players)
		}
	}
	return markOf(facts)
}

// standingsMark covers the order and the points that a new round is paired from.
func standingsMark(e *scoring.Event, round int) mark {
	var facts []byte
	if seededByRating(e, round) && len(e.Rounds) == 0 {
		facts = fmt.Appendf(facts, "%d", e.Ratings)
	}
	if round > 1 && round > len(e.Rounds) {
		for _, s := range e.PairingOrder(round - 1) {
			facts = fmt.Appendln(facts, s.Player.ID, int64(s.TP))
		}
		for _, s := range teams.PairingOrder(e, round-1) {
			facts = fmt.Appendln(facts, s.ID, int64(s.Value(teams.Order(e)[0])))
		}
	}
	return markOf(facts)
}

// namesMark covers who some players are, since the id of someone removed is given out again.
func namesMark(e *scoring.Event, ids []scoring.PlayerID) mark {
	var facts []byte
	for _, id := range ids {
		if p := e.Player(id); p != nil {
			facts = fmt.Appendln(facts, id, p.Name)
		}
	}
	return markOf(facts)
}

// Drafting is the work on a round that is not in the event file.
type Drafting struct {
	// Draft is nil when there is none.
	Draft *Draft
	Paper PaperRound
}

type keptDrafting struct {
	Draft      *keptDraft
	Paper      PaperRound
	PaperNames mark
}

type keptDraft struct {
	Round                    int
	Tables                   []keptTable
	Rounds, Standings, Names mark
	Hosts                    map[int]string  `json:",omitzero"`
	Matches                  []scoring.Match `json:",omitzero"`
}

type keptTable struct {
	Number  int
	Players []scoring.PlayerID
	Reason  string      `json:",omitzero"`
	Cause   say.Message `json:",omitzero"`
	Locked  bool        `json:",omitzero"`
}

// KeepDrafting sets the work aside, as Keep does, in place of what was kept before.
func (d *Desk) KeepDrafting(e *scoring.Event, work Drafting) error {
	onPaper := work.Paper.Seated()
	if work.Draft == nil && len(onPaper) == 0 {
		d.Keep(UnsavedDraft, nil)
		return nil
	}
	kept := keptDrafting{Paper: work.Paper, PaperNames: namesMark(e, onPaper)}
	if work.Draft != nil {
		kept.Draft = work.Draft.kept()
	}
	content, err := json.Marshal(kept)
	if err != nil {
		return fmt.Errorf("The draft could not be kept: %w.", err)
	}
	d.Keep(UnsavedDraft, content)
	return nil
}

func (d Draft) kept() *keptDraft {
	k := &keptDraft{Round: d.Number, Rounds: roundsMark(d.event, d.Number), Standings: standingsMark(d.event, d.Number)}
	for _, t := range d.Tables {
		first := t.Players[0]
		k.Tables = append(k.Tables, keptTable{t.Number, t.Players, t.Reason, d.causes[first], d.locked[first]})
	}
	k.Names, k.Hosts, k.Matches = namesMark(d.event, k.players()), d.hosts, d.meetings
	return k
}

func (k *keptDraft) players() (ids []scoring.PlayerID) {
	for _, t := range k.Tables {
		ids = append(ids, t.Players...)
	}
	return ids
}

// ResumeDrafting gives the work that was kept, as far as it still fits the event. The error says why any was left out.
func (d *Desk) ResumeDrafting(e *scoring.Event) (work Drafting, err error) {
	content, err := d.Kept(UnsavedDraft)
	if content == nil {
		return work, err
	}
	var kept keptDrafting
	if json.Unmarshal(content, &kept) != nil {
		return work, errKeptDamaged
	}
	var draftErr, paperErr error
	if kept.Draft != nil {
		work.Draft, draftErr = kept.Draft.resume(e)
	}
	if onPaper := kept.Paper.Seated(); len(onPaper) > 0 {
		paperErr = kept.Paper.Fits(e)
		if paperErr == nil && kept.PaperNames != namesMark(e, onPaper) {
			paperErr = errPlayersChanged
		}
		if paperErr == nil {
			work.Paper = kept.Paper
		}
	}
	return work, cmp.Or(draftErr, paperErr)
}

func (k *keptDraft) resume(e *scoring.Event) (*Draft, error) {
	empty := func(t keptTable) bool { return len(t.Players) == 0 }
	switch {
	case k.Round < 1 || len(k.Tables) == 0 || slices.ContainsFunc(k.Tables, empty):
		return nil, errKeptDamaged
	case k.Round > len(e.Rounds)+1 || k.Rounds != roundsMark(e, k.Round):
		return nil, errRoundsChanged(k.Round)
	case k.Names != namesMark(e, k.players()):
		return nil, errPlayersChanged
	}
	d := Draft{
		Round: scoring.Round{Number: k.Round}, event: e, played: played(e, k.Round), hosts: k.Hosts, meetings: k.Matches,
		locked: map[scoring.PlayerID]bool{}, causes: map[scoring.PlayerID]say.Message{},
	}
	for _, t := range k.Tables {
		d.Tables = append(d.Tables, scoring.Table{Number: t.Number, Players: t.Players, Reason: t.Reason})
		if t.Cause.Kind != "" {
			d.causes[t.Players[0]] = t.Cause
		}
		for _, id := range t.Players {
			d.locked[id] = t.Locked
		}
	}
	if _, err := publish(e.Clone(), d); err != nil {
		return nil, err
	}
	if k.Standings != standingsMark(e, k.Round) {
		return nil, errStandingsChanged
	}
	return new(d.reviewed()), nil
}
