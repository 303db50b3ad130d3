package view

import (
	"slices"

	"muster/app/internal/desk"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// Task is a table whose slip a card's holder may still send or answer.
type Task struct {
	Round int
	Table Table
	// Standing says how far its claim has got. It is empty while nothing has been sent.
	Standing string
	Step     Step
}

// Step is what a holder can do next about a slip.
type Step string

// The steps.
const (
	ToFill   Step = "fill"
	ToAnswer Step = "answer"
	ToSettle Step = "settle"
	ToWait   Step = "wait"
)

// TasksOf lists a player's own tables that are still out, and for a helper everyone's.
func TasksOf(s *desk.Snapshot, holder desk.Holder) (tasks []Task) {
	for _, round := range s.Rounds {
		for _, t := range round.Tables {
			seat := slices.Index(t.Players, holder.Player) + 1
			if t.Number == 0 || seat == 0 && !holder.IsHelper() || s.Open(t) != nil {
				continue
			}
			task := Task{Round: round.Number, Table: tableOf(s.Event, round.Number, t), Step: ToFill}
			if claim, waits := s.SlipClaim(round.Number, t); waits {
				task.Standing, task.Step = claim.Standing(task.Table.Names()), stepOf(claim, seat)
			}
			tasks = append(tasks, task)
		}
	}
	return tasks
}

func stepOf(claim desk.SlipClaim, seat int) Step {
	switch {
	case claim.State() == desk.Disputed:
		return ToSettle
	case slices.Contains(claim.Awaited(), seat):
		return ToAnswer
	}
	return ToWait
}

// MayQuery is the one rule for who may flag a result: someone who played it, while it stands and the event is open.
func MayQuery(s *desk.Snapshot, ticket desk.Ticket) (desk.Access, error) {
	at, err := s.MayEnter(ticket)
	switch {
	case err != nil:
		return at, err
	case at.Seat == 0:
		return at, say.New(desk.NotYours, say.Subject{}, "Only a player at the table can flag its result.")
	case s.Locked:
		return at, s.Open(at.Table)
	case at.Table.Result == nil:
		return at, say.New(desk.Stale, say.Subject{}, "This table has no result now, so there is nothing to flag.")
	}
	return at, nil
}

// Ballot is a player's vote for favourite opponents. What they chose is never shown again, as a card can be borrowed.
type Ballot struct {
	// Opponents is empty when there is no voting to do.
	Opponents []Entrant
	// Due is true from the last round on.
	Cast, Due bool
	// Games are those to mark, where sports is by a mark for each game and not by votes.
	Games []Sporting
}

// BallotOf gives a player's ballot.
func BallotOf(s *desk.Snapshot, id PlayerID) Ballot {
	if !s.Settings.Judging.Votes || s.Locked {
		return Ballot{Games: SportingOf(s, id)}
	}
	_, sent := s.Errand(desk.BallotErrand, id)
	b := Ballot{
		Cast: sent || slices.ContainsFunc(s.Votes, func(v scoring.Vote) bool { return v.Voter == id }),
		Due:  formats.ToPair(s.Event) == 0,
	}
	for _, met := range s.Opponents(id) {
		if opponent := entrant(s.Event, s.Player(met)); !slices.Contains(b.Opponents, opponent) {
			b.Opponents = append(b.Opponents, opponent)
		}
	}
	return b
}

// Chore is one player in a helper's list.
type Chore struct {
	Entrant
	// Sent is true once a helper has sent something about them. Mark is the paint mark that this helper sent.
	Sent bool
	Mark *int
	// Lines are those of the rubric, if there is one.
	Lines []RubricLine
}

// Arrivals lists those who have not been checked in and whose names have the letters typed.
func Arrivals(s *desk.Snapshot, typed string) (chores []Chore) {
	waiting := map[PlayerID]bool{}
	for _, errand := range s.Errands() {
		waiting[errand.Player] = waiting[errand.Player] || errand.Kind == desk.CheckInErrand
	}
	for _, p := range desk.SearchSquads(s.Event, typed) {
		if p.Status == scoring.Absent {
			chores = append(chores, Chore{Entrant: teamed(s.Event, p), Sent: waiting[p.ID]})
		}
	}
	return chores
}

// PaintChores lists those whom a helper may mark for paint, and whose names have the letters typed.
func PaintChores(s *desk.Snapshot, helper desk.Holder, typed string) (chores []Chore) {
	marked := s.RubricMarksBy(helper.Name)
	for _, p := range desk.SearchSquads(s.Event, typed) {
		errand, sent := s.Errand(desk.PaintErrand, p.ID)
		chore := Chore{Entrant: teamed(s.Event, p), Sent: sent}
		if sent && errand.Helper == helper.Code {
			chore.Mark = new(int(errand.Figures[0]))
		}
		if len(s.Rubric) > 0 {
			chore = rubricChore(s, helper, chore.Entrant, marked[p.ID])
		}
		chores = append(chores, chore)
	}
	return chores
}
