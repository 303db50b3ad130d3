package desk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/internal/format"
	"muster/internal/format/teams"
	"muster/internal/say"
	"muster/scoring"
)

func errHasResult(round, table int) error {
	return say.New(HasResult, aboutTable(round, table),
		"Table %d has a result, so its players cannot change. Clear the result first.", table)
}

func errRoundsChanged(round int) error {
	return say.New(MovedOn, aboutRound(round), "The rounds have changed since this draft of round %d was made.", round)
}

// checkNew refuses a new round that does not seat exactly those who are in.
func checkNew(e *scoring.Event, d Draft) error {
	round := d.Round
	if teams.On(e) {
		return newTeamRound(e, d.Number).check(d)
	}
	if err := e.ValidateRound(round); err != nil {
		return err
	}
	plan := planFor(e, round.Number)
	if err := cmp.Or(plan.check(e, round), checkSeated(e, round, plan)); err != nil {
		return err
	}
	// A round of a cut may be all walkovers.
	if games, _ := round.Progress(); games == 0 && plan.Stage != format.CutStage {
		return say.New(NoGame, aboutRound(round.Number), "A round needs at least one game.")
	}
	return nil
}

func checkSeated(e *scoring.Event, round scoring.Round, plan roundPlan) error {
	in, rest := seated(round), resting(e, round.Number)
	for i := range e.Players {
		switch p := &e.Players[i]; {
		case rest[p.ID]:
			if table, _ := round.TableOf(p.ID); table == nil || !table.IsBye() {
				return errAskedBye(p, round.Number)
			}
		case plan.pooled[p.ID] && !in[p.ID]:
			return say.New(NotSeated, aboutPlayers(p.ID), "%s is missing from round %d: everyone active must be in it.", p.Name,
				round.Number)
		case in[p.ID] && !CanPlay(p):
			return say.New(WrongStatus, aboutPlayers(p.ID), "%s is %s, so cannot be in round %d.", p.Name, p.Status,
				round.Number)
		case in[p.ID] && !plan.due(p):
			return say.New(Planned, aboutPlayers(p.ID), "The event's format gives %s no game in round %d.", p.Name, round.Number)
		}
	}
	return nil
}

// PairNext pairs and publishes the next round in one step.
func PairNext() Action { return PublishFrom(Pair) }

// PublishFrom drafts and publishes in one step, so that nothing can change in between.
func PublishFrom(draft func(*scoring.Event) (Draft, error)) Action {
	return action(func(e *scoring.Event) (string, error) {
		d, err := draft(e.Clone())
		if err != nil {
			return "", err
		}
		return publish(e, d)
	}).backedUp("before pairing")
}

// Publish saves a draft, whether computed or made by hand.
func Publish(d Draft) Action {
	return PublishFrom(func(*scoring.Event) (Draft, error) { return d, nil })
}

func publish(e *scoring.Event, d Draft) (string, error) {
	round := d.Round
	round.Tables = slices.Clone(round.Tables)
	if d.event == nil {
		return "", refuse(NoDraft, "There is no draft to publish.")
	}
	if !slices.Equal(byesAsked(e, d.Number), byesAsked(d.event, d.Number)) {
		return "", say.New(MovedOn, aboutRound(d.Number),
			"The byes asked for have changed since this draft of round %d was made.", d.Number)
	}
	if roundsMark(e, d.Number) != roundsMark(d.event, d.Number) {
		return "", errRoundsChanged(d.Number)
	}
	words := fmt.Sprintf("Published round %d", d.Number)
	if d.Amends() {
		if err := errors.Join(e.ValidateRound(round), carryOver(e.Rounds[d.Number-1], &round)); err != nil {
			return "", err
		}
		if err := checkMatches(e, d); err != nil {
			return "", err
		}
		_, added := d.Changes()
		words = strings.TrimSpace(fmt.Sprintf("Changed round %d. %s", d.Number,
			strings.Join(added[:min(len(added), 4)], "; ")))
		e.Rounds[d.Number-1] = round
	} else {
		if err := blocker(e); err != nil {
			return "", err
		}
		if err := checkNew(e, d); err != nil {
			return "", err
		}
		d.event = e // A host may have been named since the draft was made.
		for i, t := range round.Tables {
			round.Tables[i].Host = d.HostAt(t.Number)
		}
		if RevealsLists(e) {
			e.Settings.Lists.Revealed, words = true, words+", and revealed the army lists"
		}
		e.Rounds = append(e.Rounds, round)
	}
	setMeetings(e, d.Number, d.meetings)
	// A bye counts from when its round is published.
	for i, t := range round.Tables {
		if t.IsBye() {
			var err error
			if round.Tables[i].Result, err = e.Score(d.Number, t, scoring.Slip{}); err != nil {
				return "", err
			}
		}
	}
	return words, nil
}

// carryOver gives each game that is still in the round its result and its host. No result may be left behind.
// The host of a game that has changed stays at that table.
func carryOver(published scoring.Round, round *scoring.Round) error {
	now := map[scoring.PlayerID]*scoring.Table{}
	for i, t := range round.Tables {
		round.Tables[i].Result, round.Tables[i].Host, now[t.Players[0]] = nil, "", &round.Tables[i]
	}
	hosts := map[int]string{}
	for _, was := range published.Tables {
		if t := now[was.Players[0]]; t != nil && slices.Equal(t.Players, was.Players) && t.IsBye() == was.IsBye() {
			t.Result, t.Host = was.Result, was.Host
		} else if was.Result != nil && !was.IsBye() {
			return errHasResult(published.Number, was.Number)
		} else {
			hosts[was.Number] = was.Host
		}
	}
	for i, t := range round.Tables {
		round.Tables[i].Host = cmp.Or(t.Host, hosts[t.Number])
	}
	return nil
}

// Withdraw takes back the latest round, if it has no results.
func Withdraw() Action {
	return action(func(e *scoring.Event) (string, error) {
		n := len(e.Rounds)
		if n == 0 {
			return "", errNoRound
		}
		if games, out := e.Rounds[n-1].Progress(); len(out) < games {
			return "", say.New(HasResult, aboutRound(n),
				"Round %d has %s, so it cannot be withdrawn. Clear or undo them first.", n,
				say.Count(games-len(out), "result", "results"))
		}
		e.Rounds = e.Rounds[:n-1]
		setMeetings(e, n, nil)
		return fmt.Sprintf("Withdrew round %d", n), nil
	}).backedUp("before withdrawing a round")
}

// onTable makes an action that changes one table.
func onTable(round, number int, edit func(*scoring.Event, *scoring.Table) (string, error)) Action {
	return action(func(e *scoring.Event) (string, error) {
		r, err := e.Round(round)
		if err != nil {
			return "", err
		}
		t, err := r.Table(number)
		if err != nil {
			return "", err
		}
		return edit(e, t)
	})
}

// SetHost names whoever runs a table without playing at it.
func SetHost(round, table int, name string) Action {
	return onTable(round, table, func(e *scoring.Event, t *scoring.Table) (string, error) {
		t.Host = say.Tidy(name)
		if err := checkLength("The name", t.Host, longestName); err != nil {
			return "", err
		}
		return fmt.Sprintf("Set the %s of %s to %q", e.Game.Profile().HostWord, tableName(round, table), t.Host), nil
	})
}

var errNoRound = refuse(NoSuchRound, "No round has been paired yet.")

func tableName(round, table int) string { return fmt.Sprintf("round %d, table %d", round, table) }
