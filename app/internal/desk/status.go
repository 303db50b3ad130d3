package desk

import (
	"fmt"

	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Step is the next thing for the organiser to do.
type Step int

// The steps of the day.
const (
	AddPlayers Step = iota
	CheckIn
	PairRound
	EnterResults
	Finish
	Finished
	// SendThrough is to say who goes through from a knockout match that nobody won.
	SendThrough
)

// Progress says where an event stands.
type Progress struct {
	Next Step
	// Line reads like "Round 2 of 5 · 17 of 31 results in".
	Line string
	// Round is the one that the next step is about, and Out its tables without a result.
	Round int
	Out   []int
}

// Progress works out where the event stands.
func (s *Snapshot) Progress() Progress {
	rounds, count := formats.Of(s.Event).Rounds(s.Event), map[scoring.Status]int{}
	for _, p := range s.Players {
		count[p.Status]++
	}
	p := Progress{Next: PairRound, Round: len(s.Rounds) + 1}
	p.Line = say.Count(count[scoring.Active], "player", "players") + " · " + say.Count(rounds, "round", "rounds") +
		" to play"
	if len(s.Rounds) == 0 && count[scoring.Absent] > 0 {
		p.Line = fmt.Sprintf("%d of %d checked in", count[scoring.Active], count[scoring.Active]+count[scoring.Absent])
	}
	for i := range s.Rounds {
		games, out := s.Rounds[i].Progress()
		round := formats.Staged(s.Event, i+1, fmt.Sprintf("Round %d of %d", i+1, rounds))
		p.Line = fmt.Sprintf("%s · %d of %d results in", round, games-len(out), games)
		if len(out) > 0 {
			p.Next, p.Round, p.Out = EnterResults, i+1, out
			break
		}
	}
	tooFew := count[scoring.Active] == 0 || count[scoring.Active]+count[scoring.Ringer] < s.Game.Profile().MinSeats
	switch {
	case s.Locked:
		p.Next, p.Line = Finished, p.Line+" · locked"
	case p.Next == EnterResults:
	case len(Undecided(s.Event)) > 0:
		p.Next, p.Round = SendThrough, len(s.Rounds)
	case len(s.Rounds) == rounds:
		p.Next = Finish
	case tooFew && count[scoring.Absent] > 0:
		p.Next = CheckIn
	case tooFew:
		p.Next = AddPlayers
	}
	return p
}
