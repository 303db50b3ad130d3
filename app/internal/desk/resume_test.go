package desk

import (
	"testing"

	"muster/internal/pairing"
	"muster/internal/say"
	"muster/scoring"
)

func TestAWarningMarksOnlyTheTableThatItIsAbout(t *testing.T) {
	d := newDay(t, "Sam Oak Ana Ben")
	d.do(action(func(e *scoring.Event) (string, error) {
		e.Players[0].Name, e.Players[1].Name = "Sam Reed", "Sam Reed (Oak)"
		e.Players[1].Club, e.Players[3].Club, e.Settings.ClubRounds = "Oak", "Oak", 1
		e.Players[1].FixedTable = 1
		return "Named them", nil
	}))
	draft := sure(ByHand(d.now().Event, [][]scoring.PlayerID{{1, 3}, {2, 4}}))
	d.equal(draft.FlagsOf(draft.Tables[0]), []say.Message{})
	var kinds []say.Kind
	for _, flag := range draft.FlagsOf(draft.Tables[1]) {
		kinds = append(kinds, flag.Kind)
	}
	d.equal(kinds, []say.Kind{pairing.Clubmates, pairing.NeedsTable})
	d.equal(draft.Warnings[1], "Sam Reed (Oak) needs table 1, but is on table 2.")
}

func TestACauseHasAKindUntilItsTableIsChanged(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	d.do(action(func(e *scoring.Event) (string, error) {
		e.Requests = []scoring.Request{{Round: 1, Players: [2]scoring.PlayerID{1, 2}}}
		return "Agreed a grudge", nil
	}))
	draft := sure(Pair(d.now().Event))
	table, _ := draft.TableOf(1)
	d.equal(draft.Cause(*table).Kind, pairing.Fixed)
	swapped := sure(draft.SwapPlayers(2, 3))
	for _, t := range swapped.Tables {
		d.equal(swapped.Cause(t), say.Message{Text: byOrganiser})
	}
	d.equal(draft.Cause(*table).Text, "the organiser fixed this pairing")
}

func TestRefusalsHaveAKindAndASubject(t *testing.T) {
	d := newDay(t, "Ana Ben Cy Di")
	err := errOf(ByHand(d.now().Event, [][]scoring.PlayerID{{1, 2}, {3}}))
	d.equal(say.KindOf(err), NotSeated)
	d.equal(say.SubjectOf(err), aboutPlayers(4))
	d.byHand("Ana Ben, Cy Di")
	d.equal(say.KindOf(errOf(Pair(d.now().Event))), ResultsMissing)
	d.play(1)
	err = errOf(d.Do(slips(`{"table":2,"no_show":1}`, "")))
	d.equal(say.KindOf(err), NeedsReason)
	d.equal(say.SubjectOf(err), aboutTable(1, 2))
}

func TestTheDraftSurvivesClosing(t *testing.T) {
	d := simulated(t, "", 9, 2)
	e := d.now().Event
	draft := sure(Pair(e))
	draft = sure(draft.SwapPlayers(draft.Tables[0].Players[0], draft.Tables[1].Players[0])).Lock(draft.Tables[2], true)
	paper := NewPaperRound(e).Seat(1, 2).Seat(2, 2).Seat(3, 2).Seat(4, 2).TakeBack()
	d.ok(d.KeepDrafting(e, Drafting{&draft, paper}))
	d.restart()
	work := sure(d.ResumeDrafting(d.now().Event))
	d.equal(work.Paper, PaperRound{3, [][]scoring.PlayerID{{1, 2}, {3}}})
	d.equal(work.Draft.Round, draft.Round)
	for i, t := range draft.Tables {
		d.equal(work.Draft.Locked(t), i == 2)
		d.equal(work.Draft.Cause(t), draft.Cause(t))
	}
	d.equal(d.do(Publish(*work.Draft)), "Published round 3")
}

func TestAKeptDraftIsDroppedWhenTheEventHasMovedOn(t *testing.T) {
	for words, change := range map[string]func(*day){
		"rounds have changed":    func(d *day) { d.do(PairNext()) },
		"standings have changed": func(d *day) { d.do(slips(`{"table":1,"no_show":2}`, "Wrong seat")) },
		"players have changed": func(d *day) {
			d.do(action(func(e *scoring.Event) (string, error) {
				e.Players[0].Name = "Eve"
				return "Renamed", nil
			}))
		},
		"damaged": func(d *day) { d.Keep(UnsavedDraft, []byte(`{"Draft":{"Round":2,"Tables":[{}]}}`)) },
	} {
		d := newDay(t, "Ana Ben Cy Di")
		d.byHand("Ana Ben, Cy Di")
		d.do(slips(`[{"table":1,"no_show":1},{"table":2,"no_show":1}]`, ""))
		d.ok(d.KeepDrafting(d.now().Event, Drafting{Draft: new(sure(Pair(d.now().Event)))}))
		change(d)
		d.restart()
		work, err := d.ResumeDrafting(d.now().Event)
		d.fails(err, words)
		d.equal(work.Draft == nil, true)
	}
}
