package scoring

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Validate refuses an event that contradicts itself. Nothing is saved without passing it.
func (e *Event) Validate() error {
	for _, check := range []func() error{
		e.validateRules, e.validatePlayers, e.validateRounds, e.validateLists, e.validateByes, e.validatePaperwork,
		e.validateTeams, e.validateDoubles,
		e.validateCut, e.validateRatings,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (e *Event) validateRules() error {
	if err := e.Settings.validate(e.Game.Profile()); err != nil {
		return err
	}
	if err := e.System.Validate(); err != nil {
		return fmt.Errorf("The scoring system is faulty. %w", err)
	}
	for _, id := range e.Settings.Schedule {
		if e.Scenarios[id] == nil {
			return fmt.Errorf("The event has no scenario %q.", id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(e.Scenarios)) {
		if err := e.Scenarios[id].Validate(); err != nil {
			return fmt.Errorf("The scenario %q is faulty. %w", id, err)
		}
		if err := e.RulesFor(e.Scenarios[id]).Suits(); err != nil {
			return err
		}
	}
	if len(e.Rounds) > len(e.Settings.Schedule) {
		return fmt.Errorf("%s been published, so the event cannot have fewer.",
			Count(len(e.Rounds), "round has", "rounds have"))
	}
	return nil
}

func (e *Event) validatePlayers() error {
	if len(e.Players) > MaxPlayers {
		return fmt.Errorf("An event takes up to %d players, and this would make %d.", MaxPlayers, len(e.Players))
	}
	names := make(map[string]bool, len(e.Players))
	ringer := ""
	for i, p := range e.Players {
		key := Key(p.Name)
		switch err := p.validate(); {
		case err != nil:
			return err
		case p.ID < 1 || i > 0 && p.ID <= e.Players[i-1].ID:
			return fmt.Errorf("%s has the id %d, which is out of order or taken.", p.Name, p.ID)
		case names[key]:
			return fmt.Errorf("There is already a player called %s. Tell a namesake apart with a suffix, such as \"%s (club)\".",
				p.Name, p.Name)
		case p.Status == Ringer && ringer != "":
			return fmt.Errorf("An event has one ringer, and cannot have both %s and %s.", ringer, p.Name)
		case p.Status == Ringer:
			ringer = p.Name
		}
		names[key] = true
	}
	return nil
}

func (e *Event) validateRounds() error {
	for i, round := range e.Rounds {
		if round.Number != i+1 || len(round.Tables) == 0 {
			return fmt.Errorf("Round %d is missing or empty.", i+1)
		}
		if err := e.ValidateRound(round); err != nil {
			return err
		}
	}
	return nil
}

// ValidateRound refuses a round whose tables the game does not allow, or that seats someone twice.
func (e *Event) ValidateRound(round Round) error {
	p := e.Game.Profile()
	seated, used := make([]bool, len(e.Players)), make(map[int]bool, len(round.Tables))
	for _, t := range round.Tables {
		for _, id := range t.Players {
			i := e.indexOf(id)
			if i < 0 {
				return fmt.Errorf("Round %d seats player %d, who is not in the event.", round.Number, id)
			}
			if seated[i] {
				return fmt.Errorf("%s is seated twice in round %d.", e.Players[i].Name, round.Number)
			}
			seated[i] = true
		}
		if err := p.validateTable(round.Number, t, used[t.Number]); err != nil {
			return err
		}
		used[t.Number] = true
	}
	return nil
}

// validateTable checks one table of a round. taken says that an earlier table has its number.
func (p *Profile) validateTable(round int, t Table, taken bool) error {
	switch seats := len(t.Players); {
	case t.IsBye() && seats != 1:
		return fmt.Errorf("A bye in round %d is not for one player.", round)
	case !t.IsBye() && (seats < p.MinSeats || seats > p.MaxSeats):
		return fmt.Errorf("Table %d of round %d has %s, which %s does not allow.",
			t.Number, round, Count(seats, "player", "players"), p.Name)
	case !t.IsBye() && (taken || t.Number < 0 || t.Number > MaxTable):
		return fmt.Errorf("Table %d of round %d is used twice, or is not from 1 to %d.", t.Number, round, MaxTable)
	case t.Result != nil && len(t.Result.Scores) != seats:
		return fmt.Errorf("The result of table %d in round %d is not for %d players.", t.Number, round, seats)
	}
	return nil
}

func (e *Event) validateLists() error {
	var named []PlayerID
	for _, r := range e.Requests {
		named = append(named, r.Players[:]...)
		if r.Players[0] == r.Players[1] || r.Round < 0 || r.Round > MaxRounds {
			return errors.New("A grudge or a never-pair needs two different players, and a grudge a round of the event.")
		}
	}
	for _, a := range e.Adjustments {
		named = append(named, a.Player)
		if strings.TrimSpace(a.Reason) == "" {
			return errors.New("A bonus or a penalty needs a reason.")
		}
		if a.Points == 0 || a.Points > maxPoints || a.Points < -maxPoints {
			return fmt.Errorf("A bonus or a penalty is from 1 to %d points, not %d.", maxPoints, a.Points)
		}
	}
	named = append(named, e.judgedPlayers()...)
	for _, r := range e.Records {
		named = append(named, r.Player)
	}
	if i := slices.IndexFunc(named, func(id PlayerID) bool { return e.Player(id) == nil }); i >= 0 {
		return fmt.Errorf("The event refers to player %d, who is not in it.", named[i])
	}
	return e.validateJudged()
}
