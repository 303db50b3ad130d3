package db

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"muster/internal/wholefile"
	"muster/scoring"
)

func figures(e *scoring.Event) (words string) {
	for _, s := range e.Standings(len(e.Rounds)) {
		words += fmt.Sprintln(s.Rank, s.Player.Name, s.TP, s.VP, s.Kills, s.Wins, s.Provisional)
	}
	return words
}

func TestNoFlippedBitGivesWrongStandings(t *testing.T) {
	t.Run("small", flipBits)
	t.Run("large", func(t *testing.T) {
		asIfLarge(t)
		flipBits(t)
	})
}

func flipBits(t *testing.T) {
	path, random := created(t, t.TempDir()), rand.New(rand.NewPCG(3, 6))
	sound, want, refused := []byte(contents(path)), figures(sample()), 0
	for range 400 {
		at := random.IntN(len(sound))
		for sound[at] == 0 { // Most of a small file is empty.
			at = random.IntN(len(sound))
		}
		flipped := append([]byte(nil), sound...)
		flipped[at] ^= 1 << random.IntN(8)
		ok(t, os.WriteFile(path, flipped, 0o644))
		s, err := Open(path, usual)
		if err != nil {
			refused++
			continue
		}
		if e, err := s.Summary(); err != nil {
			refused++
		} else if figures(e) != want {
			t.Errorf("a flip at byte %d changed the standings", at)
		}
		if state, err := s.State(); err == nil && figures(state.Event) != want {
			t.Errorf("a flip at byte %d changed the event", at)
		}
		ok(t, s.Close())
	}
	equal(t, refused > 50, true)
}

func released(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "Cup"+Extension)
	ok(t, wholefile.Copy("../testdata/format-1/kings-of-war-worked.muster", path))
	return path
}

func TestEveryCopyOfAReleasedEventGetsTheSameIDAndReadingChangesNone(t *testing.T) {
	one, two := released(t), released(t)
	before, viewer := contents(one), opened(t, two, Options{Games: usual.Games, ReadOnly: true})
	id, had := sure(read(one, usual)).ID, bonuses(viewer)
	equal(t, contents(one) == before && id != "", true)
	equal(t, sure(opened(t, two, usual).Write(bonus("upgrade"))).After.ID, id)
	equal(t, sure(inspect(two)), 2)
	equal(t, sure(inspect(sure(Backups(two))[0].Path)), 1)
	equal(t, bonuses(viewer), had+1)
	first, second := created(t, t.TempDir()), created(t, t.TempDir())
	equal(t, sure(read(first, usual)).ID != sure(read(second, usual)).ID, true)
}

func TestAnUpgradeDoesNotBlessOldDamage(t *testing.T) {
	path := released(t)
	s := opened(t, path, usual)
	latest := sure(s.BackUpLatest())
	sound := contents(latest)
	meddle(t, path, "UPDATE line SET halves = halves + 40 WHERE game = 100001 AND seat = 1 AND position = 1")
	equal(t, errors.Is(errOf(s.Summary()), ErrDamaged), true)
	sure(s.Write(bonus("upgrade")))
	equal(t, errors.Is(errOf(s.State()), ErrDamaged) && errors.Is(errOf(s.BackUpLatest()), ErrDamaged), true)
	equal(t, contents(latest) == sound, true)
	fails(t, s.Check(), "VP total is stored as")
}

func TestAnEarlierCopyOfFormatOneIsSimplyReplaced(t *testing.T) {
	s := opened(t, released(t), usual)
	sure(s.BackUpLatest())
	sure(s.Write(bonus("upgrade")))
	sure(s.BackUpLatest())
	equal(t, len(s.Asides()), 0)
}

func TestAViewerDoesNotHoldACopyThatIsRenewed(t *testing.T) {
	s, copied := opened(t, created(t, t.TempDir()), usual), filepath.Join(t.TempDir(), "Copy"+Extension)
	ok(t, s.Copy(copied))
	viewer := opened(t, copied, Options{Games: usual.Games, ReadOnly: true})
	equal(t, bonuses(viewer), 0)
	sure(s.Write(bonus("fair play")))
	ok(t, s.Copy(copied))
	equal(t, bonuses(viewer), 1)
}
