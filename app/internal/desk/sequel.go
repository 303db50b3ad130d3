package desk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"muster/db"
	"muster/internal/say"
	"muster/internal/sequel"
	"muster/scoring"
)

// Unfinished says who has not finished what follows the battles of the round before a draft's.
func (d Draft) Unfinished() (sentences []string) {
	if d.event == nil || d.Number < 2 || d.Amends() {
		return nil
	}
	game, follows := d.event.Game.(sequel.Game)
	if !follows {
		return nil
	}
	left := game.Unfinished(d.event, d.Number-1)
	for _, p := range d.event.Players {
		if steps := left[p.ID]; steps != nil && CanPlay(&p) {
			sentences = append(sentences,
				fmt.Sprintf("%s has not finished after round %d: %s.", p.Name, d.Number-1, say.List(steps)))
		}
	}
	return sentences
}

// Exploration is a player's exploration after their latest battle, with what they have sent from their phone.
type Exploration struct {
	sequel.Prompt
	Round int
	// Waiting is true while some of the story is a claim that the desk has not accepted.
	Waiting bool
}

// lastPlayed gives the last round in which a player has a result, or 0.
func lastPlayed(e *scoring.Event, id scoring.PlayerID) int {
	for _, round := range slices.Backward(e.Rounds) {
		if table, _ := round.TableOf(id); table != nil && table.Result != nil && !table.IsBye() {
			return round.Number
		}
	}
	return 0
}

// search is one player's exploration in an event, which it writes to.
type search struct {
	event  *scoring.Event
	player scoring.PlayerID
	round  int
}

func (x search) prompt() (sequel.Prompt, bool) {
	game, follows := x.event.Game.(sequel.Game)
	if !follows {
		return sequel.Prompt{}, false
	}
	return game.Prompt(x.event, x.player, x.round)
}

// asks reports whether a response is to the question that now waits.
func (x search) asks(r sequel.Response) bool {
	p, _ := x.prompt()
	return p.Stamp != "" && p.Stamp == r.Stamp
}

// respond gives the responses in turn, for as long as they are to what is asked, and returns those that were.
// One may cease to be when another warband's find is accepted first.
func (x search) respond(responses []sequel.Response) ([]sequel.Response, error) {
	for i, r := range responses {
		if !x.asks(r) {
			return responses[:i], nil
		}
		if err := x.event.Game.(sequel.Game).Respond(x.event, x.player, x.round, r); err != nil {
			return nil, err
		}
	}
	return responses, nil
}

func (e Errand) search(event *scoring.Event) search {
	return search{event, e.Player, int(e.Figures[0])}
}

// explore writes an exploration errand into an event, and gives the responses that it took.
func (e Errand) explore(event *scoring.Event) ([]sequel.Response, error) {
	var responses []sequel.Response
	if err := json.Unmarshal([]byte(e.Responses), &responses); err != nil {
		return nil, err
	}
	return e.search(event).respond(responses)
}

var errExplorationMovedOn = refuse(Stale, "This page is out of date: that step has been answered, or has changed.")

// explorationFault is nil while the errand goes on from where the event's own exploration stands.
func (e Errand) explorationFault(s *Snapshot) error {
	if int(e.Figures[0]) != lastPlayed(s.Event, e.Player) {
		return errExplorationMovedOn
	}
	taken, err := e.explore(s.Clone())
	if err == nil && len(taken) == 0 {
		return errExplorationMovedOn
	}
	return err
}

// claimedSearch gives a player's exploration in a copy of the event that has taken what they sent, and what that was.
func (s *Snapshot) claimedSearch(id scoring.PlayerID) (search, []sequel.Response) {
	round := lastPlayed(s.Event, id)
	if e, sent := s.Errand(ExplorationErrand, id); sent && int(e.Figures[0]) == round {
		// A claim that the event can no longer take is as good as none, and the next one replaces it.
		claimed := s.Clone()
		if taken, err := e.explore(claimed); err == nil {
			return e.search(claimed), taken
		}
	}
	return search{s.Clone(), id, round}, nil
}

// Exploration gives false for a player who has had nothing to explore.
func (s *Snapshot) Exploration(id scoring.PlayerID) (Exploration, bool) {
	if _, follows := s.Game.(sequel.Game); !follows {
		return Exploration{}, false
	}
	x, sent := s.claimedSearch(id)
	p, found := x.prompt()
	return Exploration{Prompt: p, Round: x.round, Waiting: len(sent) > 0}, found
}

// SendExploration adds a player's answer to their claim. None can be taken back from the phone.
func (d *Desk) SendExploration(code string, r sequel.Response) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		e, err := s.signed(code, Errand{Kind: ExplorationErrand})
		if err != nil {
			return err
		}
		x, sent := s.claimedSearch(e.Player)
		if !x.asks(r) {
			return errExplorationMovedOn
		}
		if _, err := x.respond([]sequel.Response{r}); err != nil {
			return refuse(FaultySlip, "%v", err)
		}
		responses, err := json.Marshal(append(sent, r))
		if err != nil {
			return err
		}
		e.Figures, e.Responses = [2]int64{int64(x.round), 1}, string(responses)
		return errandShelf.put(changes, e.key(), e)
	})
}

// followExplorations voids a claim when the desk itself takes that exploration on or back.
func followExplorations(before *Snapshot, after *scoring.Event, changes db.Entries) {
	same := func(a, b scoring.Record) bool { return a.Player == b.Player && bytes.Equal(a.Data, b.Data) }
	if slices.EqualFunc(before.Records, after.Records, same) {
		return
	}
	for key, e := range errandShelf.all(before.entries) {
		if e.Kind != ExplorationErrand {
			continue
		}
		was, _ := e.search(before.Event).prompt()
		if now, _ := e.search(after).prompt(); now.Stamp != was.Stamp {
			errandShelf.drop(changes, key)
		}
	}
}
