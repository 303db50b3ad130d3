package desk

import (
	"fmt"
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// AskBye has a player sit out a round, or changes what that is worth.
// In a published round it is for a player who has no game there.
func AskBye(bye scoring.AskedBye) Action {
	return onPlayer(bye.Player, func(e *scoring.Event, p *scoring.Player) (string, error) {
		switch {
		case bye.Round < 1 || bye.Round > len(e.Settings.Schedule):
			return "", say.New(NoSuchRound, aboutRound(bye.Round), "The event has no round %d.", bye.Round)
		case !MayAskBye(p):
			return "", say.New(WrongStatus, aboutPlayers(p.ID), "%s is not in the field, so has no round to sit out.", p.Name)
		case hasGame(e, p.ID, bye.Round):
			return "", say.New(Seated, aboutPlayers(p.ID),
				"%s has a game in round %d. Withdraw the round first, or record a no-show.", p.Name, bye.Round)
		}
		if i := indexOfBye(e, p.ID, bye.Round); i >= 0 {
			e.AskedByes[i] = bye
		} else {
			e.AskedByes = append(e.AskedByes, bye)
		}
		if err := e.Validate(); err != nil {
			return "", err
		}
		return fmt.Sprintf("Gave %s a bye in round %d, worth %s", p.Name, bye.Round, bye.Worth.Words()), seatBye(e, bye)
	})
}

// TakeBackBye forgets a bye that was asked for. In the round being played, the player then needs a table.
func TakeBackBye(id scoring.PlayerID, round int) Action {
	return onPlayer(id, func(e *scoring.Event, p *scoring.Player) (string, error) {
		i := indexOfBye(e, id, round)
		if i < 0 {
			return "", say.New(NotSeated, aboutPlayers(id), "%s has not asked for a bye in round %d.", p.Name, round)
		}
		e.AskedByes = slices.Delete(e.AskedByes, i, i+1)
		if round <= len(e.Rounds) {
			r := &e.Rounds[round-1]
			r.Tables = slices.DeleteFunc(r.Tables, func(t scoring.Table) bool { return t.IsBye() && t.Players[0] == id })
		}
		return fmt.Sprintf("Took back %s's bye in round %d", p.Name, round), nil
	})
}

// MayAskBye reports whether a player can be given a bye. One who has yet to check in can, as they may be on their way.
func MayAskBye(p *scoring.Player) bool {
	return !p.Spare && (p.Status == scoring.Active || p.Status == scoring.Absent)
}

// ByeRounds lists the rounds in which a player can ask for a bye: those still to pair, and then published ones
// in which they have no table.
func ByeRounds(e *scoring.Event, p *scoring.Player) (rounds []int) {
	if !MayAskBye(p) {
		return nil
	}
	for round := len(e.Rounds) + 1; round <= len(e.Settings.Schedule); round++ {
		rounds = append(rounds, round)
	}
	for _, round := range e.Rounds {
		if table, _ := round.TableOf(p.ID); table == nil || table.Result.Asked() != "" {
			rounds = append(rounds, round.Number)
		}
	}
	return rounds
}

func indexOfBye(e *scoring.Event, id scoring.PlayerID, round int) int {
	return slices.IndexFunc(e.AskedByes, func(b scoring.AskedBye) bool { return b.Player == id && b.Round == round })
}

func publishedTable(e *scoring.Event, id scoring.PlayerID, round int) *scoring.Table {
	if round > len(e.Rounds) {
		return nil
	}
	table, _ := e.Rounds[round-1].TableOf(id)
	return table
}

func hasGame(e *scoring.Event, id scoring.PlayerID, round int) bool {
	table := publishedTable(e, id, round)
	return table != nil && !table.IsBye()
}

func byeTable(bye scoring.AskedBye) scoring.Table {
	reason := "Asked for a bye, worth " + bye.Worth.Words() + "."
	return scoring.Table{Players: []scoring.PlayerID{bye.Player}, Reason: reason}
}

// seatBye scores a bye at once if its round is published.
func seatBye(e *scoring.Event, bye scoring.AskedBye) (err error) {
	if bye.Round > len(e.Rounds) {
		return nil
	}
	table := byeTable(bye)
	table.Result, err = e.Score(bye.Round, table, scoring.Slip{})
	if was := publishedTable(e, bye.Player, bye.Round); was != nil {
		*was = table
	} else {
		e.Rounds[bye.Round-1].Tables = append(e.Rounds[bye.Round-1].Tables, table)
	}
	return err
}

// byesAsked gives the byes that a round must have. They lapse for players who have left before it is over, and
// for those whom the format does not leave to the pairing engine.
func byesAsked(e *scoring.Event, round int) (byes []scoring.AskedBye) {
	for _, bye := range e.AskedByes {
		if bye.Round != round || hasGame(e, bye.Player, round) {
			continue
		}
		over := round < len(e.Rounds)
		if p := e.Player(bye.Player); !over && p.Status == scoring.Active && !planFor(e, round).pooled[p.ID] {
			continue
		}
		if over && publishedTable(e, bye.Player, round) != nil || !over && MayAskBye(e.Player(bye.Player)) {
			byes = append(byes, bye)
		}
	}
	return byes
}

// resting gives those who sit out a round at their own wish. The pairing engine never hears of them.
func resting(e *scoring.Event, round int) map[scoring.PlayerID]bool {
	rest := map[scoring.PlayerID]bool{}
	for _, bye := range byesAsked(e, round) {
		rest[bye.Player] = true
	}
	return rest
}

// withAskedByes adds the byes of those who asked for one and are not in the round yet.
func withAskedByes(e *scoring.Event, round scoring.Round) []scoring.Table {
	tables := slices.Clip(round.Tables)
	for _, bye := range byesAsked(e, round.Number) {
		if table, _ := round.TableOf(bye.Player); table == nil {
			tables = append(tables, byeTable(bye))
		}
	}
	return tables
}

func errAskedBye(p *scoring.Player, round int) error {
	return say.New(Clash, aboutPlayers(p.ID), "%s asked for a bye in round %d. Take it back first to give them a game.",
		p.Name, round)
}
