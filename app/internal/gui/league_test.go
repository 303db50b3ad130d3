package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
)

// makeLeague makes Club Season from the start screen, with 10 points for first place and one event counting.
func (o *organiser) makeLeague() string {
	o.Tap("Leagues…")
	o.Tap("New league…")
	o.Type("\n")
	o.Sees("A league needs a name.")
	o.Type("Club Season")
	o.Tap("By place")
	o.Focus("Points for first place")
	o.Type("10\t1\n")
	o.Sees("No events yet")
	return o.shell.prefs.StringList(recentKey)[0]
}

func (o *organiser) addSheet(name, date, rows string) {
	o.Tap("Add an event…")
	o.Type("%s\n%s\n", o.write(name, "Name,Club,Faction,Place\n"+rows), date)
}

func TestALeagueIsKeptFromSheets(t *testing.T) {
	o := newOrganiser(t)
	path := o.makeLeague()
	o.addSheet("March.csv", "2027-03-06", "Zoë Marsh,Gate,Elves,1\nTom Ashby,Gate,Orcs,2\n")
	o.addSheet("April.csv", "2027-04-03", "Tom Ashby,Gate,Orcs,1\nZoe Marsh,Gate,Elves,3\n")
	o.Sees("Zoe Marsh has place 3 among 2 players")
	o.Focus("Size of the field")
	o.Type("8\n")
	o.Sees("Added April", "1 Tom Ashby Gate 10 19 (9) 10", "2 events · 3 players", "1 alike")

	o.Menu("Names")
	o.Tap("Two people")
	o.Sees("No near spellings", "3 players")
	o.Shortcut(&fyne.ShortcutUndo{})
	o.Tap("One person…")
	o.Tap("Zoë Marsh")
	o.Tap("Merge")
	o.Tap("Unmerge")
	o.Sees("3 players")
	o.Tap("Undo")
	o.Menu("Table")
	o.Sees("2 Zoë Marsh Gate 10 18 10 (8)")
	o.Menu("Factions")
	o.Sees("Elves Zoë Marsh 1", "Orcs Tom Ashby 1")
	o.Menu("Clubs")
	o.Sees("1 Gate 2 20")

	o.Menu("Table")
	o.Type("ashby\n")
	o.Sees("1st of 8", "No rated games")
	o.Tap("A namesake…")
	o.Type("Tom Ashby (York)\n")
	o.Sees("Tick the events")
	o.Tap("April · Gate · Orcs")
	o.Tap("Tell them apart")
	o.Sees("3 players", "3rd in the table")
	o.Tap("Same person as…")
	o.Type("Zo\n")
	o.Sees("both have a place in March")
	o.Type("\x1b\x1b")
	o.Sees("The season's table", "Zoë Marsh")
	o.Shortcut(&fyne.ShortcutUndo{})
	o.Sees("Undone: Told Tom Ashby (York) from Tom Ashby", "2 players")

	o.Menu("Events")
	o.chooseRow("April")
	o.Tap("Remove…")
	o.Type("y")
	o.Sees("1 event · 2 players")
	o.Tap("Undo")
	o.Sees("Undone: Removed April", "2 events")
	o.Tap("Redo")
	o.Menu("Close the league")
	o.Type("\n")
	o.Sees("1 event · 2 players", "1 Zoë Marsh Gate 10")
	same(t, "the recent files", o.shell.prefs.StringList(recentKey), []string{path})
}

func TestALeagueRefusesByCauseAndStaysAsItWas(t *testing.T) {
	o := newOrganiser(t)
	path := o.makeLeague()
	unfinished := o.simulated("", 8, 2)
	o.SeesNo("Add to a league…")
	o.Menu("Open…")
	o.Type("%s\n", path)
	o.Tap("Add an event…")
	o.Type("%s\n", unfinished)
	o.Sees("Winter Clash is not finished")
	o.Type("\x1b")
	o.addSheet("May.csv", "", "Tom Ashby,,,1\n")
	o.Sees("May has no date")
	o.Type("\x1b")
	o.addSheet("May.csv", "2027-05-01", "Tom Ashby,,,\n")
	o.Sees("Tom Ashby has no place")
	o.Type("\x1b")
	o.shell.open(o.write("notes.league", "notes"), false)
	o.Sees("is not a Muster league")
	o.Type("\x1b")
	o.Sees("Club Season", "0 events")
}

func TestAFinishedEventIsAddedToALeagueAndExported(t *testing.T) {
	o := newOrganiser(t)
	path := o.makeLeague()
	o.Menu("League settings…")
	o.Tap("KoW Masters")
	o.Tap("NAF: starts at 150, K by the size of the event")
	o.Tap("Save")
	o.simulated("", 8, 5)
	o.Menu("Lock or unlock the event")
	o.Tap("Add to a league…")
	o.Tap("Five or more games over two days")
	o.Tap("Add")
	o.Sees("No published KoW Masters table")
	o.Type("\n")
	o.Sees("Club Season: Added Winter Clash")
	o.shell.open(path, false)
	o.Sees("1 event · 8 players", "78 78 78", "That applies to Winter Clash.")
	o.Menu("Ratings")
	o.Sees("from a start of 150")
	for kind, extension := range map[string]string{"Workbook": ".xlsx", "PDF": ".pdf", "Web page": ".html"} {
		o.Menu("Export…")
		o.Tap(kind)
		o.Tap("Export")
		written := filepath.Join(filepath.Dir(path), "Club Season"+extension)
		o.Sees("Written to " + written)
		_, err := os.Stat(written)
		o.Must(err)
		o.Tap("Close")
	}
}

func TestALongSeasonShowsEachPlayersBestResults(t *testing.T) {
	o := newOrganiser(t)
	o.makeLeague()
	for month := 1; month <= 9; month++ {
		rows := "Ann Lee,,,2\nTom Ashby,,,1\n"
		if month == 9 {
			rows = "Ann Lee,,,1\nTom Ashby,,,2\n"
		}
		o.addSheet("Night.csv", fmt.Sprintf("2027-%02d-01", month), rows)
	}
	o.Sees("1st best", "2 Ann Lee 10 82 10 (9) (9)")
}

func TestScreenshotsOfALeague(t *testing.T) {
	o := newOrganiser(t)
	o.Tap("Leagues…")
	o.Tap("Try the demo league")
	o.Sees("The season's table", "best 4 events count", "1 alike")
	if *screenshots != "" {
		o.Shoot(filepath.Join(*screenshots, "league.png"))
	}
	leader := o.shell.league.Shown.Season.Table[0]
	o.Press(fyne.KeyDown, fyne.KeyReturn)
	o.Sees(leader.Name, "1st in the table", "Against each opponent", leader.Opponents()[0].Name)
	same(t, "the tables on a player's page", len(guitest.Find[*kit.Grid](o.User)), 3)
}

func TestANarrowLeagueTableKeepsItsNamesAndFiguresWhole(t *testing.T) {
	o := newOrganiser(t)
	o.Tap("Leagues…")
	o.Tap("Try the demo league")
	o.Sees("1 Pia Castellan Anvil Club 298.99")
	o.Window.Resize(fyne.NewSize(1024, 640))
	o.Sees("1 Pia Castellan 298.99 68.71 72 – (66.50) 78.27")
}
