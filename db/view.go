package db

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"muster/internal/say"
	"muster/scoring"
)

// The view seat_vp has no checksum, but all that it reads has. So it is sound if its definition is.

// checkViewDefinition refuses a view that none of the migrations made.
func checkViewDefinition(tx *sql.Tx) error {
	var stored string
	const query = "SELECT coalesce((SELECT sql FROM sqlite_schema WHERE name = 'seat_vp'), 'missing')"
	if err := tx.QueryRow(query).Scan(&stored); err != nil {
		return err
	}
	names, err := scripts()
	if err != nil {
		return err
	}
	for _, name := range names {
		script, err := fs.ReadFile(migrations, name)
		// Line ends depend on the system where a Muster was built.
		if err != nil || strings.Contains(say.Tidy(string(script)), say.Tidy(stored)+";") {
			return err
		}
	}
	return errors.New("its seat_vp view is not as Muster wrote it")
}

// checkView refuses a view that does not give every score of the event its VP.
func checkView(tx *sql.Tx, e *scoring.Event) error {
	games, unseen := gamesOf(e), 0
	for _, t := range games {
		if t.Result != nil {
			unseen += len(t.Result.Scores)
		}
	}
	var game, seat, vp int64
	// In this order every lookup behind the view lands on the page of the one before.
	err := each(tx, "SELECT game, seat, vp FROM seat_vp ORDER BY game, seat", row{&game, &seat, &vp}, func() error {
		t := games[game]
		if t == nil || t.Result == nil || seat < 1 || int(seat) > len(t.Result.Scores) ||
			t.Result.Scores[seat-1].VP != int(vp) {
			return fmt.Errorf("the VP of game %d are not the sum of its lines", game)
		}
		unseen--
		return nil
	})
	if err == nil && unseen != 0 {
		return errors.New("some scores have no VP")
	}
	return err
}
