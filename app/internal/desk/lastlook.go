package desk

import (
	"fmt"
	"strings"

	"muster/internal/form"
	"muster/internal/formats"
	"muster/internal/games"
	"muster/internal/say"
	"muster/scoring"
)

// The kinds of thing that the last look lists.
const (
	StillToPlay       say.Kind = "still to play"
	MissingResult     say.Kind = "missing result"
	ProvisionalResult say.Kind = "provisional result"
	MissingKills      say.Kind = "missing kills"
	SetByHand         say.Kind = "set by hand"
	OddSlip           say.Kind = "odd slip"
	OpenQuery         say.Kind = "open query"
	WaitingClaim      say.Kind = "waiting claim"
	MissingPaint      say.Kind = "missing paint mark"
	MissingSports     say.Kind = "missing sports mark"
	MissingBallot     say.Kind = "missing ballot"
	TieByLot          say.Kind = "tie by lot"
	CampaignLoose     say.Kind = "campaign"
	MissingTally      say.Kind = "missing tally"
	DanglingRule      say.Kind = "dangling rule"
)

var headings = map[say.Kind]string{
	Teamless: "In no team",

	StillToPlay: "Still to play", MissingResult: "Missing result", ProvisionalResult: "Provisional result",
	MissingKills: "Missing kills", SetByHand: "Set by hand", OddSlip: "Possible but odd", OpenQuery: "Open query",
	MissingPaint: "Missing paint mark", MissingSports: "Missing sports mark", MissingBallot: "Missing ballot",
	TieByLot: "Tie settled by lot", CampaignLoose: "Campaign", WaitingClaim: "Sent from a phone",
	MissingTally: "Missing tally", DanglingRule: "Rule with no effect",
}

// Loose is one thing that is unresolved, or worth a look before the awards.
type Loose struct {
	Kind           say.Kind
	Heading, Words string
	// Round and Table lead to the slip that it is about, when it has one.
	Round, Table int
	// Place is the rank that it is about, or 0.
	Place int
}

func looseEnd(kind say.Kind, words string) Loose {
	return Loose{Kind: kind, Heading: headings[kind], Words: words}
}

func (l Loose) ranked(place int) Loose {
	l.Place = place
	return l
}

func (l Loose) at(round, table int) Loose {
	l.Round, l.Table = round, table
	return l
}

// LastLook lists everything unresolved, heading by heading.
func LastLook(s *Snapshot) []Loose {
	var all []Loose
	for _, list := range []func(*Snapshot) []Loose{
		looseRules, looseResults, looseTallies, looseClaims, looseMatchups, looseDoubts, looseQueries,
		looseJudging, looseMarks, looseTies,
		looseTeams,
		looseCut,
	} {
		all = append(all, list(s)...)
	}
	if campaign, ok := s.Game.(scoring.Campaign); ok {
		for _, words := range campaign.Unresolved(s.Event) {
			all = append(all, looseEnd(CampaignLoose, words))
		}
	}
	return all
}

func looseResults(s *Snapshot) []Loose {
	var all []Loose
	if left := formats.ToPair(s.Event); left > 0 {
		all = append(all, looseEnd(StillToPlay, say.Count(left, "round has", "rounds have")+" not been paired."))
	}
	for _, fault := range []struct {
		kind say.Kind
		is   func(*scoring.Result) bool
	}{
		{MissingResult, func(r *scoring.Result) bool { return r == nil }},
		{ProvisionalResult, func(r *scoring.Result) bool { return r != nil && r.Slip.Provisional }},
		{MissingKills, (*scoring.Result).AwaitsKills},
		{SetByHand, func(r *scoring.Result) bool { return r != nil && r.Slip.ByHand != "" }},
	} {
		for _, round := range s.Rounds {
			for _, t := range round.Tables {
				// A draw that stands in for a slip is one thing to put right, though it has no kills and is set by hand.
				if !fault.is(t.Result) || t.Result != nil && StillOut(t) && fault.kind != ProvisionalResult {
					continue
				}
				words := tableLine(s.Event, round.Number, t)
				if t.Result != nil && t.Result.Slip.ByHand != "" {
					words += " (" + t.Result.Slip.ByHand + ")"
				}
				all = append(all, looseEnd(fault.kind, words).at(round.Number, t.Number))
			}
		}
	}
	return all
}

func looseDoubts(s *Snapshot) []Loose { return s.odd() }

// oddSlips lists the saved slips that are possible but odd. The doubts are worked out afresh from each slip.
func oddSlips(e *scoring.Event) []Loose {
	var all []Loose
	for _, round := range e.Rounds {
		for _, t := range round.Tables {
			if t.Result == nil || t.IsBye() {
				continue
			}
			doubts := games.Doubts(form.TableOf(e, round.Number, t, form.AtDesk), t.Result.Slip)
			if len(doubts) > 0 {
				words := tableLine(e, round.Number, t) + ". " + strings.Join(say.Texts(doubts), " ")
				all = append(all, looseEnd(OddSlip, words).at(round.Number, t.Number))
			}
		}
	}
	return all
}

func looseQueries(s *Snapshot) []Loose {
	var all []Loose
	for _, q := range s.OpenQueries() {
		words := fmt.Sprintf("%s, %s: %s", q.Player, tableName(q.Round, q.Table), q.Words)
		all = append(all, looseEnd(OpenQuery, words).at(q.Round, q.Table))
	}
	return all
}

// looseJudging lists only the kinds of judging that the event has begun.
func looseJudging(s *Snapshot) []Loose {
	has := map[say.Kind]map[scoring.PlayerID]bool{MissingPaint: {}, MissingSports: {}, MissingBallot: {}}
	for _, m := range s.Marks {
		if m.Kind == scoring.Paint {
			has[MissingPaint][m.Player] = true
		} else if !s.Settings.Judging.Votes && !s.Settings.Judging.SportsEachGame {
			has[MissingSports][m.Player] = true
		}
	}
	for _, m := range s.RubricMarks {
		has[MissingPaint][m.Player] = true
	}
	for _, v := range s.Votes {
		has[MissingBallot][v.Voter] = true
	}
	var all []Loose
	for _, what := range []say.Kind{MissingPaint, MissingSports, MissingBallot} {
		begun := len(has[what]) > 0
		if what == MissingBallot {
			begun = s.Settings.Judging.Votes
		}
		for _, p := range s.Players {
			if begun && p.Status == scoring.Active && !has[what][p.ID] {
				all = append(all, looseEnd(what, p.Name))
			}
		}
	}
	return all
}

func looseTies(s *Snapshot) []Loose {
	if s.Scored() == 0 {
		return nil
	}
	var all []Loose
	standings := s.Latest()
	for i, standing := range standings {
		if standing.AheadOn == scoring.ByLot {
			words := say.Ordinal(standing.Rank) + ": " + s.WhyAhead(standing, standings[i+1])
			all = append(all, looseEnd(TieByLot, words).ranked(standing.Rank))
		}
	}
	return all
}

// tableLine gives "Round 2, table 3: Ana v Ben".
func tableLine(e *scoring.Event, round int, t scoring.Table) string {
	return fmt.Sprintf("Round %d, table %d: %s", round, t.Number, strings.Join(e.Names(t.Players), " v "))
}
