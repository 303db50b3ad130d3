package scoring

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"muster/internal/say"
)

// canHaveTeams says why a game cannot be played in teams, or gives nil.
func (p *Profile) canHaveTeams() error {
	if !p.ForTwo() {
		return fmt.Errorf("Teams need a game that is always between two, and %s is not.", p.Name)
	}
	return nil
}

func (t TeamRules) validate() error {
	if t.Match != "" && t.Match != MatchByTP && t.Match != MatchByGames {
		return fmt.Errorf("A match is won on %q or on %q, not on %q.", MatchByTP, MatchByGames, t.Match)
	}
	if len(t.Cap) != 0 && (len(t.Cap) != 2 || t.Cap[0] > t.Cap[1] || t.Cap[0] < -MaxFigure || t.Cap[1] > MaxFigure) {
		return errors.New("A cap is the least and then the most that a match can be worth, as in [60, 100].")
	}
	for i, key := range t.Order {
		if _, err := find(TeamKeys(), string(key), "Teams cannot rank by", func(k TeamKey) string {
			return string(k)
		}); err != nil {
			return err
		}
		if slices.Contains(t.Order[:i], key) {
			return fmt.Errorf("The order of teams lists %q twice.", key)
		}
	}
	return checkRanges(
		within{"The size of a team", cmp.Or(t.Size, minTeamSize), minTeamSize, maxTeamSize},
		within{"The margin of a drawn match", t.DrawMargin, 0, maxPoints},
		within{"The match points for a win", t.Win, 0, maxPoints},
		within{"The match points for a draw", t.Draw, 0, maxPoints},
		within{"The match points for a loss", t.Loss, 0, maxPoints},
		within{"The bonus for winning a match", t.WinBonus, 0, maxPoints})
}

func (e *Event) validateTeams() error {
	s := e.Settings
	switch err := s.Teams.validate(); {
	case err != nil:
		return err
	case s.Teams.Size == 0 && len(e.Teams)+len(e.Squads)+len(e.Matches)+len(e.TeamAdjustments) > 0:
		return fmt.Errorf("The event has teams, so their size must be from %d to %d.", minTeamSize, maxTeamSize)
	case s.Teams.Size == 0:
		return nil
	case e.Game.Profile().canHaveTeams() != nil:
		return e.Game.Profile().canHaveTeams()
	case s.Doubles:
		return errors.New("An event is for teams or for doubles, not both.")
	}
	for _, check := range []func() error{e.validateTeamNames, e.validateSquads, e.validateTeamAdjustments} {
		if err := check(); err != nil {
			return err
		}
	}
	if slices.ContainsFunc(e.Matches, func(m Match) bool { return m.Round < 1 || m.Round > len(e.Rounds) }) {
		return errors.New("The event has a match in a round that is not published.")
	}
	for _, round := range e.Rounds {
		if err := e.ValidateMatches(round, e.Matches); err != nil {
			return err
		}
	}
	return nil
}

func (e *Event) validateTeamNames() error {
	names := make(map[string]bool, len(e.Teams))
	for i, team := range e.Teams {
		key := Key(say.Visible(team.Name))
		switch {
		case key == "":
			return errors.New("A team needs a name.")
		case utf8.RuneCountInString(team.Name) > maxName:
			return fmt.Errorf("The name %q is longer than %d characters.", say.Excerpt(team.Name), maxName)
		case team.ID < 1 || i > 0 && team.ID <= e.Teams[i-1].ID:
			return fmt.Errorf("The team %s has the id %d, which is out of order or taken.", team.Name, team.ID)
		case names[key]:
			return fmt.Errorf("There is already a team called %s.", team.Name)
		}
		names[key] = true
	}
	return nil
}

func (e *Event) validateSquads() error {
	teamOf := make(map[PlayerID]TeamID, len(e.Squads))
	for _, place := range e.Squads {
		switch p := e.Player(place.Player); {
		case p == nil || e.Team(place.Team) == nil:
			return fmt.Errorf("The event puts player %d in team %d, and lacks one of them.", place.Player, place.Team)
		case p.Spare:
			return fmt.Errorf("%s cannot be both the ringer and in a team.", p.Name)
		case teamOf[p.ID] != 0:
			return fmt.Errorf("%s is in two teams.", p.Name)
		}
		teamOf[place.Player] = place.Team
	}
	for _, team := range e.Teams {
		if team.Captain != 0 && teamOf[team.Captain] != team.ID {
			return fmt.Errorf("The captain of %s must be one of its players.", team.Name)
		}
	}
	return nil
}

func (e *Event) validateTeamAdjustments() error {
	for _, a := range e.TeamAdjustments {
		switch {
		case e.Team(a.Team) == nil:
			return fmt.Errorf("The event refers to team %d, which is not in it.", a.Team)
		case strings.TrimSpace(a.Reason) == "":
			return errors.New("A bonus or a penalty needs a reason.")
		case a.Points == 0 || a.Points > maxPoints || a.Points < -maxPoints:
			return fmt.Errorf("A bonus or a penalty is from 1 to %d points, not %d.", maxPoints, a.Points)
		}
	}
	return nil
}

// ValidateMatches refuses a round in which a team has two matches, or a game is not between the teams of one.
// Matches of other rounds are passed over.
func (e *Event) ValidateMatches(round Round, matches []Match) error {
	opponents, err := e.opponents(round.Number, matches)
	if err != nil {
		return err
	}
	teamOf := e.Membership()
	for _, t := range round.Tables {
		if t.IsBye() && e.AskedBye(t.Players[0], round.Number) != "" {
			continue
		}
		own, other := teamOf[t.Players[0]], teamOf[t.Players[len(t.Players)-1]]
		if own == 0 {
			own, other = other, own
		}
		// The ringer, who is in no team, may face anyone who has a match.
		opponent, due := opponents[own]
		if !due || len(t.Players) > 2 || !t.IsBye() && (opponent == 0 || other != 0 && other != opponent) {
			return fmt.Errorf("In round %d, %s would be in no match between two teams.",
				round.Number, say.List(e.Names(t.Players)))
		}
	}
	return nil
}

func (e *Event) opponents(round int, matches []Match) (map[TeamID]TeamID, error) {
	opponents := map[TeamID]TeamID{}
	for _, m := range matches {
		for side, id := range m.Teams {
			if m.Round != round || id == 0 && side == 1 {
				break
			}
			if e.Team(id) == nil {
				return nil, fmt.Errorf("Round %d has a match for team %d, which is not in the event.", round, id)
			}
			if _, twice := opponents[id]; twice {
				return nil, fmt.Errorf("%s have two matches in round %d.", e.Team(id).Name, round)
			}
			opponents[id] = m.Teams[1-side]
		}
	}
	return opponents, nil
}
