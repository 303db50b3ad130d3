package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/internal/games"
	"muster/scoring"
)

var muster = desk.Muster{Games: games.All(), Now: time.Now}

// organiser works the whole window, with a folder of their own as their home.
type organiser struct {
	*guitest.User
	shell *shell
	home  string
}

func newOrganiser(t testing.TB) *organiser {
	o := &organiser{User: guitest.NewWindow(t), home: t.TempDir()}
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CACHE_HOME", "LocalAppData"} {
		t.Setenv(name, o.home)
	}
	o.shell = newShell(muster, o.Window, true)
	o.Menu("Light")
	t.Cleanup(func() { o.Must(o.shell.closeEvent()) })
	return o
}

// simulated opens an event of invented players with some rounds played, out of five.
func (o *organiser) simulated(game string, players, played int) string {
	path := filepath.Join(o.TempDir(), "Winter Clash.muster")
	setup := desk.Setup{Name: "Winter Clash", Game: game, Rounds: new(5), Seed: new(int64(7))}
	_, err := muster.Simulate(path, desk.Simulation{Setup: setup, Players: players, Played: played})
	o.Must(err)
	o.shell.open(path, false)
	return path
}

func (o *organiser) now() *screen.Snapshot { return o.shell.hub.Shown }

func (o *organiser) round() *scoring.Round { return &o.now().Rounds[len(o.now().Rounds)-1] }

func (o *organiser) table(round, number int) scoring.Table {
	o.Helper()
	table, err := o.now().Rounds[round-1].Table(number)
	o.Must(err)
	return *table
}

func (o *organiser) names(round, table int) []string {
	o.Helper()
	return o.now().Names(o.table(round, table).Players)
}

func (o *organiser) player(name string) scoring.Player {
	o.Helper()
	ids, err := desk.Finder(o.now().Event)(name)
	o.Must(err)
	return *o.now().Player(ids[0])
}

// pair drafts and publishes the next round.
func (o *organiser) pair() {
	o.Helper()
	round := len(o.now().Rounds) + 1
	o.Menu("Next step")
	o.Sees(fmt.Sprint("Draft of round ", round))
	o.Menu("Next step")
	o.Sees(fmt.Sprint("Published round ", round))
}

// notice is what happens every second in the real window.
func (o *organiser) notice() {
	d := o.shell.hub.Desk
	_ = d.FinishBackups() // The window shows any trouble, which is what the tests look at.
	o.shell.hub.Refresh()
	o.shell.watch(d)()
}

func (o *organiser) write(name, content string) string {
	path := filepath.Join(o.home, name)
	o.Must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// chooseRow moves the keyboard's list down to the first row that has an item with the given text.
func (o *organiser) chooseRow(text string) {
	o.Helper()
	for _, grid := range guitest.Find[*kit.Grid](o.User) {
		for i := range grid.Count {
			if slices.ContainsFunc(grid.Row(i), func(item kit.Item) bool { return item.Text == text || item.Under == text }) {
				kit.Focus(grid)
				grid.Choose(i)
				return
			}
		}
	}
	o.Fatalf("no row says %q. The window says: %s", text, o.Text())
}

// sheet reads one sheet of a workbook in the organiser's home, as a map for each row under the header.
func (o *organiser) sheet(file, name string) []map[string]string {
	o.Helper()
	book, err := excelize.OpenFile(filepath.Join(o.home, file))
	o.Must(err)
	rows, err := book.GetRows(name)
	o.Must(err)
	o.Must(book.Close())
	var records []map[string]string
	for _, row := range rows[1:] {
		record := map[string]string{}
		for i, cell := range row[:min(len(row), len(rows[0]))] {
			record[rows[0][i]] = cell
		}
		records = append(records, record)
	}
	return records
}

func (o *organiser) number(text string) int {
	o.Helper()
	n, err := strconv.Atoi(text)
	o.Must(err)
	return n
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}
