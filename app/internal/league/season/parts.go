package season

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"muster/app/internal/league"
)

// part is a row of the file: what an action replaces whole. position keeps the events in the order of their adding.
type part struct {
	position int
	body     string
}

// parts are a whole league, by name.
type parts map[string]part

const eventPrefix = "event "

// fixedParts are those that every league has.
func fixedParts(l *league.League) map[string]any {
	return map[string]any{"settings": &l.Settings, "merges": &l.Merges, "splits": &l.Splits, "distinct": &l.Distinct}
}

// partsOf refuses a league that could not be read back. Events keep their old positions, so that their rows stay.
func partsOf(l *league.League, old parts) (parts, error) {
	if err := validate(l); err != nil {
		return nil, err
	}
	all := parts{}
	var failed error
	put := func(name string, position int, value any) {
		body, err := json.Marshal(value)
		all[name], failed = part{position, string(body)}, errors.Join(failed, err)
	}
	for name, value := range fixedParts(l) {
		put(name, 0, value)
	}
	position := 0
	for _, e := range l.Events {
		name := eventPrefix + e.Key
		position = max(position+1, old[name].position)
		put(name, position, e)
	}
	return all, failed
}

func validate(l *league.League) error {
	keys := map[string]bool{}
	for _, e := range l.Events {
		stranger := func(g league.Game) bool {
			return min(g.Seats[0], g.Seats[1]) < 0 || max(g.Seats[0], g.Seats[1]) >= len(e.Places)
		}
		if keys[e.Key] || e.Players < 1 || slices.ContainsFunc(e.Games, stranger) {
			return refuse(league.BadPlace, "%s is there twice, has no players, or has a game of someone with no place.", e.Name)
		}
		keys[e.Key] = true
	}
	return l.Settings.Validate()
}

func (p parts) league() (*league.League, error) {
	l := &league.League{}
	fixed := fixedParts(l)
	byPosition := func(a, b string) int { return cmp.Compare(p[a].position, p[b].position) }
	for _, name := range slices.SortedFunc(maps.Keys(p), byPosition) {
		into := fixed[name]
		if strings.HasPrefix(name, eventPrefix) {
			l.Events = append(l.Events, league.Event{})
			into = &l.Events[len(l.Events)-1]
		}
		if err := json.Unmarshal([]byte(p[name].body), into); err != nil {
			return nil, fmt.Errorf("its %s cannot be read: %w", name, err)
		}
	}
	return l, validate(l)
}

// seal changes when any part is altered, lost or added.
func (p parts) seal() (sum int64) {
	for name, row := range p {
		sum += int64(crc32.ChecksumIEEE(fmt.Appendf(nil, "%s\n%d\n%s", name, row.position, row.body)))
	}
	return sum
}

// readParts refuses rows that are not as the latest action left them.
func readParts(tx *sql.Tx) (parts, error) {
	var seal int64
	if err := tx.QueryRow("SELECT seal FROM action WHERE NOT undone ORDER BY id DESC LIMIT 1").Scan(&seal); err != nil {
		return nil, err
	}
	rows, err := tx.Query("SELECT name, position, body FROM part")
	if err != nil {
		return nil, err
	}
	all := parts{}
	for err == nil && rows.Next() {
		var name string
		var row part
		err = rows.Scan(&name, &row.position, &row.body)
		all[name] = row
	}
	if err := errors.Join(err, rows.Err(), rows.Close()); err != nil {
		return nil, err
	}
	if all.seal() != seal {
		return nil, errors.New("what it holds disagrees with its checksum")
	}
	return all, nil
}
