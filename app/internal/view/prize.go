package view

import "muster/app/internal/desk"

// Prize is the award being given. Title is empty while none is, and the rest until its winner has been told.
type Prize struct{ Title, Winner, Detail string }

func prizeOf(s *desk.Snapshot) Prize {
	reading, step := s.RevealStep()
	if step == 0 {
		return Prize{}
	}
	line := reading[(step-1)/2]
	if step%2 == 1 {
		return Prize{Title: line.Title}
	}
	return Prize{line.Title, line.Winner, line.Detail}
}
