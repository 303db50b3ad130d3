package db

import (
	"errors"
	"testing"
	"time"

	"muster/internal/say"
	"muster/scoring"
)

func TestARefusalKeepsItsKindThroughAWrite(t *testing.T) {
	s := opened(t, created(t, t.TempDir()), usual)
	refuse := func(*scoring.Event) (Change, error) {
		return Change{}, say.New("in-play", say.Subject{Players: []int64{1}}, "Player 1 is still playing.")
	}
	for _, err := range []error{errOf(s.Write(refuse)), errOf(s.Preview(refuse))} {
		equal(t, say.KindOf(err), "in-play")
		equal(t, err.Error(), "Player 1 is still playing.")
	}
}

func TestAFileHeldByAnotherProgramIsNamed(t *testing.T) {
	path := created(t, t.TempDir())
	s := opened(t, path, Options{Games: usual.Games, Patience: time.Millisecond})
	other := sure(connect(path, false, usualPatience))
	sure(other.Exec("BEGIN IMMEDIATE"))
	_, err := s.Write(bonus("Held up"))
	ok(t, errors.Join(errOf(other.Exec("ROLLBACK")), other.Close()))
	equal(t, errors.Is(err, ErrBusy), true)
	fails(t, err, "Another program is holding on to ", "Cup"+Extension+", so nothing was saved.")
	equal(t, bonuses(s), 0)
}
