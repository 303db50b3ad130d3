package desk

import (
	"fmt"
	"slices"
	"strings"

	"muster/db"
	"muster/scoring"
)

// ErrandKind says what a phone has sent that is not a slip.
type ErrandKind string

// The kinds of errand.
const (
	BallotErrand  ErrandKind = "ballot"
	CheckInErrand ErrandKind = "check-in"
	PaintErrand   ErrandKind = "paint mark"
	// RubricErrand is one judge's marks against the rubric, and SportsErrand a player's mark for one game.
	RubricErrand ErrandKind = "paint sheet"
	SportsErrand ErrandKind = "sports mark"
	// ListErrand is a player's own army list.
	ListErrand ErrandKind = "army list"
	// ExplorationErrand is a player's own dice and choices after a battle.
	ExplorationErrand ErrandKind = "exploration"
)

// playersErrands are those that a player sends. The others are a helper's.
var playersErrands = []ErrandKind{BallotErrand, SportsErrand, ListErrand, ExplorationErrand}

// Errand is a claim that needs nobody's agreement. It waits for as long as the event does not say what it says.
type Errand struct {
	Kind   ErrandKind       `json:"kind"`
	Player scoring.PlayerID `json:"player"`
	Name   string           `json:"name"`
	// Helper is the code of the helper who sent it, if one did.
	Helper string `json:"helper,omitempty"`
	// Figures are a ballot's two choices, or a mark and 1. Those of a check-in are 1 and 0,
	// and of an exploration its round and 1.
	Figures [2]int64 `json:"figures"`
	// Responses are an exploration's, as JSON, or a sheet's marks, as text so that errands can be compared.
	Responses string `json:"responses,omitempty"`
	// Judge is a sheet's. Round and For say which game and opponent a sports mark is about.
	Judge string           `json:"judge,omitempty"`
	Round int              `json:"round,omitempty"`
	For   scoring.PlayerID `json:"for,omitempty"`
	// Day is when a list was sent. Its text is in Responses.
	Day scoring.Day `json:"day,omitempty"`
}

func (e Errand) key() string {
	key := errandKey(e.Kind, e.Player)
	if e.Kind == RubricErrand {
		return key + "/" + scoring.Key(e.Judge)
	}
	if e.Kind == SportsErrand {
		return fmt.Sprint(key, "/", e.Round, "/", e.For)
	}
	return key
}

// saying is what an errand says, or what the event says of the same thing.
type saying struct {
	figures [2]int64
	text    string
}

func (e Errand) says() saying {
	if e.Kind == RubricErrand || e.Kind == ListErrand {
		return saying{text: e.Responses}
	}
	return saying{figures: e.Figures}
}

// about lists the players whom the errand names.
func (e Errand) about() []scoring.PlayerID {
	if e.Kind == BallotErrand {
		return []scoring.PlayerID{e.Player, scoring.PlayerID(e.Figures[0]), scoring.PlayerID(e.Figures[1])}
	}
	return []scoring.PlayerID{e.Player, e.For}
}

func errandKey(kind ErrandKind, id scoring.PlayerID) string { return fmt.Sprint(kind, "/", id) }

// recorded gives what an event says now of all that errands can say, by their keys and in their figures.
func recorded(e *scoring.Event) map[string]saying {
	said := map[string]saying{}
	for _, judge := range e.Judges() {
		for id, points := range e.RubricMarksBy(judge) {
			said[Errand{Kind: RubricErrand, Player: id, Judge: judge}.key()] = saying{text: marksText(points)}
		}
	}
	for _, m := range e.GameMarks {
		key := Errand{Kind: SportsErrand, Player: m.From, Round: m.Round, For: m.For}.key()
		said[key] = saying{figures: [2]int64{int64(m.Points), 1}}
	}
	for _, p := range e.Players {
		if p.Status != scoring.Absent {
			said[errandKey(CheckInErrand, p.ID)] = saying{figures: [2]int64{1}}
		}
	}
	for _, m := range e.Marks {
		if m.Kind == scoring.Paint {
			said[errandKey(PaintErrand, m.Player)] = saying{figures: [2]int64{int64(m.Points), 1}}
		}
	}
	for _, p := range e.Paperwork {
		said[errandKey(ListErrand, p.Player)] = saying{text: p.List}
	}
	for _, v := range e.Votes {
		choices := said[errandKey(BallotErrand, v.Voter)]
		choices.figures[v.Choice-1] = int64(v.For)
		said[errandKey(BallotErrand, v.Voter)] = choices
	}
	return said
}

// action is what accepting the errand does.
func (e Errand) action() Action {
	switch e.Kind {
	case BallotErrand:
		return SetBallot(e.Player, scoring.PlayerID(e.Figures[0]), scoring.PlayerID(e.Figures[1]))
	case ExplorationErrand:
		return action(func(event *scoring.Event) (string, error) {
			_, err := e.explore(event)
			return e.Name + " explored", err
		})
	case ListErrand:
		return SetList(e.Player, e.Responses, e.Day)
	case RubricErrand:
		return SetRubricMarks(e.Player, e.Judge, e.RubricMarks())
	case SportsErrand:
		return SetGameMarks(e.Player, scoring.GameMark{Round: e.Round, From: e.Player, For: e.For, Points: int(e.Figures[0])})
	case PaintErrand:
		return SetMark(e.Player, scoring.Paint, new(int(e.Figures[0])))
	}
	return Reinstate(e.Player)
}

// fault says why an event cannot take the errand, or gives nil.
func (e Errand) fault(s *Snapshot) error {
	if !s.wasCalled(e.Player, e.Name) {
		return refuse(Stale, "This page is out of date: the list of players has changed.")
	}
	switch most := s.Settings.Judging.MostPaint; {
	case e.Kind == PaintErrand && (e.Figures[0] < 0 || e.Figures[0] > int64(most)):
		return refuse(FaultySlip, "A paint mark is a whole number from 0 to %d.", most)
	case e.Kind == ExplorationErrand:
		return e.explorationFault(s)
	case e.Kind == ListErrand:
		return e.listFault()
	case e.Kind == RubricErrand:
		return e.rubricFault(s)
	case e.Kind == SportsErrand:
		return e.sportsFault(s)
	case e.Kind == BallotErrand:
		return e.ballotFault(s)
	}
	return nil
}

func (e Errand) ballotFault(s *Snapshot) error {
	if !s.Settings.Judging.Votes {
		return refuse(Stale, "This event has no ballot.")
	}
	first, second := scoring.PlayerID(e.Figures[0]), scoring.PlayerID(e.Figures[1])
	met := s.Opponents(e.Player)
	if first == second || !slices.Contains(met, first) || second != 0 && !slices.Contains(met, second) {
		return refuse(FaultySlip, "Choose a favourite opponent, and if you like a different one as second.")
	}
	return nil
}

// Errands lists the ballots, check-ins, marks and explorations that wait.
func (s *Snapshot) Errands() []Errand { return s.errands() }

func (s *Snapshot) findErrands() (errands []Errand) {
	var said map[string]saying
	for key, e := range errandShelf.all(s.entries) {
		if said == nil {
			said = recorded(s.Event)
		}
		_, inForce := s.Holder(e.Helper)
		if said[key] != e.says() && (inForce || e.Helper == "") && e.fault(s) == nil {
			errands = append(errands, e)
		}
	}
	slices.SortFunc(errands, func(a, b Errand) int { return strings.Compare(a.key(), b.key()) })
	return errands
}

// Errand gives what has been sent about a player, whether it waits or has been accepted.
func (s *Snapshot) Errand(kind ErrandKind, id scoring.PlayerID) (Errand, bool) {
	return s.Sent(Errand{Kind: kind, Player: id})
}

// signed gives an errand as sent by whoever has a code, if they may send it.
func (s *Snapshot) signed(code string, e Errand) (Errand, error) {
	holder, known := s.Holder(code)
	switch {
	case !known:
		return e, errNoSuchCode
	case holder.IsHelper() == slices.Contains(playersErrands, e.Kind):
		return e, refuse(NotYours, "Your card does not allow that.")
	case s.Locked:
		return e, errClosed
	case holder.IsHelper():
		e.Helper = holder.Code
		if e.Kind == RubricErrand {
			e.Judge = holder.Name
		}
	default:
		e.Player, e.Name = holder.Player, holder.Name
	}
	return e, nil
}

func (d *Desk) sendErrand(code string, unsigned Errand) error {
	return d.put(func(s *Snapshot, changes db.Entries) error {
		e, err := s.signed(code, unsigned)
		if err != nil {
			return err
		}
		if err := e.fault(s); err != nil {
			return err
		}
		return errandShelf.put(changes, e.key(), e)
	})
}

// SendBallot files a player's favourite opponents. The second may be 0.
func (d *Desk) SendBallot(code string, first, second scoring.PlayerID) error {
	return d.sendErrand(code, Errand{Kind: BallotErrand, Figures: [2]int64{int64(first), int64(second)}})
}

// SendCheckIn files a helper's word that a player has come. The name is that which the helper saw.
func (d *Desk) SendCheckIn(code string, id scoring.PlayerID, name string) error {
	return d.sendErrand(code, Errand{Kind: CheckInErrand, Player: id, Name: name, Figures: [2]int64{1}})
}

// SendMark files a helper's mark for a player's painting. The name is that which the helper saw.
func (d *Desk) SendMark(code string, id scoring.PlayerID, name string, points int) error {
	return d.sendErrand(code, Errand{Kind: PaintErrand, Player: id, Name: name, Figures: [2]int64{int64(points), 1}})
}
