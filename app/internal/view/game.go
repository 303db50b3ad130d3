package view

import (
	"fmt"

	"muster/app/internal/desk"
	"muster/internal/say"
	"muster/scoring"
)

// Game is one player's game or bye.
type Game struct {
	Round    int
	Scenario Briefing
	Table    Table
	// Seat is the player's, counted from 0.
	Seat int
	// Recap is nil until the result is in.
	Recap *Recap
	// Queried is true while a query about the table waits for the organiser. Its words stay with them.
	Queried bool
	// Rules and Slip are for trying "what if". Slip is nil when there is none to start from.
	Rules scoring.Rules
	Slip  *scoring.Slip
	// RanksIf says what another slip would do to the ranks of those at the table.
	RanksIf func(scoring.Slip) []string
}

// Recap is a saved game.
type Recap struct {
	// Board is how the game ended. It is empty when the slip gives no picture.
	Board []scoring.Shape
	Seats []Sum
	// Facts are those about the whole table.
	Facts []string
	// Marks are such as "provisional".
	Marks []string
}

// Sum is what one seat scored.
type Sum struct {
	Name    string
	Outcome scoring.Outcome
	// Result is the game from this seat, as in "Won 5–2".
	Result string
	TP     scoring.TP
	// Lines are what scored, and Totals the VP and TP that follow from them.
	Lines, Totals []string
	// Facts are those of the seat that the board does not show.
	Facts []string
}

// Won reports whether the seat won.
func (s Sum) Won() bool { return s.Outcome == scoring.Win }

// Lost reports whether the seat lost.
func (s Sum) Lost() bool { return s.Outcome == scoring.Loss }

// Against gives the names of the others at the table.
func (g Game) Against() []string { return besides(g.Table.Names(), g.Seat) }

func gameOf(s *desk.Snapshot, played desk.Played) Game {
	g := Game{
		Round: played.Round, Scenario: briefingOf(s.Event, played.Round), Rules: played.Rules,
		Table: tableOf(s.Event, played.Round, played.Table), Seat: played.Seat,
		Queried: len(s.QueriesAbout(played.Round, played.Table.Number)) > 0,
		RanksIf: func(slip scoring.Slip) []string { return ranksIf(s, played, slip) },
	}
	result := played.Table.Result
	if result == nil {
		return g
	}
	g.Recap = recapOf(played.Rules, result, g.Table.Names())
	if result.Slip.ByHand == "" {
		g.Slip = new(result.Slip)
	}
	return g
}

func gameAt(s *desk.Snapshot, round, number int, ratings roundRatings) (Game, bool) {
	r, err := s.Round(round)
	if err != nil {
		return Game{}, false
	}
	t, err := r.Table(number)
	if err != nil {
		return Game{}, false
	}
	g := gameOf(s, desk.Played{Round: round, Table: *t, Rules: s.Rules(round)})
	g.Table.rate(ratings(round))
	return g, true
}

func recapOf(rules scoring.Rules, result *scoring.Result, names []string) *Recap {
	r, slip := &Recap{Marks: result.Flags()}, result.Slip
	for seat, name := range names {
		words, scored := rules.Explain(result, seat), len(result.Scores[seat].Lines)
		r.Seats = append(r.Seats, Sum{
			Name: name, Outcome: result.Scores[seat].Outcome, Result: resultFrom(result, seat),
			TP: rules.Points(result, seat).Total(), Lines: words[:scored:scored], Totals: words[scored:],
		})
	}
	if len(rules.Scenario.Parts) == 0 {
		r.note(rules.Game.Boxes(rules.Scenario, slip.Facts, names))
	} else if board, err := rules.Scenario.ReadBoard(slip.Facts); err == nil && len(board) > 0 && slip.VP == nil {
		// A slip with no whole board, such as a concession's, has its sum and no picture.
		r.Board = rules.Scenario.Picture(board)
	}
	for seat, kills := range slip.Kills {
		r.Seats[seat].Facts = append(r.Seats[seat].Facts, fmt.Sprint(rules.Game.Profile().Say("Kills: "), kills))
	}
	if slip.ByHand != "" {
		r.Facts = append(r.Facts, "Set by hand: "+slip.ByHand)
	}
	return r
}

// note puts into words the boxes that are filled in.
func (r *Recap) note(boxes []scoring.Box) {
	for _, box := range boxes {
		for seat, cell := range box.Cells {
			if cell.Text == "" {
				continue
			}
			facts := &r.Facts
			if box.PerSeat {
				facts = &r.Seats[seat].Facts
			}
			*facts = append(*facts, box.Label+": "+cell.Text)
		}
	}
}

// resultFrom tells a result from one seat, with that seat's VP first.
func resultFrom(result *scoring.Result, seat int) string {
	score := result.Scores[seat]
	verb := map[scoring.Outcome]string{scoring.Win: "Won", scoring.Draw: "Drew", scoring.Loss: "Lost"}[score.Outcome]
	switch seats := len(result.Scores); {
	case seats == 2:
		return fmt.Sprintf("%s %d–%d", verb, score.VP, result.Scores[1-seat].VP)
	case seats > 2 && score.Place > 0:
		return fmt.Sprintf("%s, %d VP", say.Ordinal(score.Place), score.VP)
	}
	return fmt.Sprintf("%s, %d VP", verb, score.VP)
}
