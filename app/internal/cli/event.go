package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"muster/app/internal/desk"
	"muster/scoring"
)

// open works on an event, and waits for the backups of any change. That is saved by then, so their failure is only
// a warning.
// A command that only reads opens it the same way, which rolls back whatever a killed writer left half done.
func (r *run) open(path string, work func(*desk.Desk) error) error {
	d, err := r.Muster.Open(path)
	gone := errors.Is(err, fs.ErrNotExist)
	if err == nil {
		err = work(d)
		if trouble := d.FinishBackups(); trouble != nil {
			r.warn(trouble.Error())
		}
		err = errors.Join(err, d.Close())
	}
	if gone || desk.Unusable(err) {
		return fmt.Errorf("%w%s", err, r.rescue(path))
	}
	return err
}

// summary reads only the players, pairings and scores of an event.
func (r *run) summary(path string, work func(*scoring.Event) error) error {
	return r.open(path, func(d *desk.Desk) error {
		e, err := d.Summary()
		if err != nil {
			return err
		}
		return work(e)
	})
}

// rescue says how to get an unusable event back. It is empty when the event has no backup.
func (r *run) rescue(path string) string {
	latest, _, err := r.Muster.BestBackup(path)
	if err != nil {
		return "\nIts backups could not be listed. " + err.Error()
	}
	if latest.Path == "" {
		return ""
	}
	return fmt.Sprintf("\nThe latest backup is %s, taken %s. To put it in the event's place, run:\n  muster restore %s %s",
		latest.Path, desk.Age(latest.At, r.Muster.Now()), quoted(path), quoted(latest.Path))
}

// quoted makes a path one word. Double quotes are the kind that both cmd.exe and sh understand.
func quoted(path string) string {
	switch {
	case strings.ContainsAny(path, "\"$`"):
		return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
	case strings.ContainsAny(path, " '&()<>|;#*?[]"):
		return `"` + path + `"`
	}
	return path
}

// do saves an action and says what it did.
func (r *run) do(d *desk.Desk, action desk.Action) error {
	words, err := d.Do(action)
	if err != nil {
		return err
	}
	return r.done(words)
}

// onPlayer saves an action for the player with a name.
func (r *run) onPlayer(path, name string, action func(scoring.PlayerID) desk.Action) error {
	return r.open(path, func(d *desk.Desk) error {
		s, err := d.Snapshot()
		if err != nil {
			return err
		}
		ids, err := desk.Finder(s.Event)(name)
		if err != nil {
			return err
		}
		return r.do(d, action(ids[0]))
	})
}
