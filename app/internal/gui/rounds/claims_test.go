package rounds

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/guitest"
	"muster/app/internal/gui/kit"
	"muster/app/internal/gui/screen"
	"muster/app/internal/gui/slip"
	"muster/app/internal/gui/standings"
	"muster/internal/form"
	"muster/internal/games"
	"muster/internal/reports"
	"muster/scoring"
)

// hall is the Rounds screen of a real event, and the phones of its players.
type hall struct {
	*guitest.User
	hub  *screen.Hub
	page *Page
	said string
}

func newHall(t *testing.T, setup desk.Setup, played int) *hall {
	h := &hall{User: guitest.NewWindow(t)}
	m, path := desk.Muster{Games: games.All(), Now: time.Now}, filepath.Join(t.TempDir(), "hall.muster")
	setup.Rounds, setup.Seed = new(3), new(int64(7))
	_, err := m.Simulate(path, desk.Simulation{Setup: setup, Players: 12, Played: played})
	h.Must(err)
	d, err := m.Open(path)
	h.Must(err)
	t.Cleanup(func() { h.Must(d.Close()) })
	h.hub = &screen.Hub{Window: h.Window, Desk: d, Inline: true, OnChange: func(*screen.Snapshot) {}}
	h.hub.OnSay = func(words string, _ kit.Tone) { h.said = words }
	h.hub.Refresh()
	h.page = New(h.hub, func(scoring.Game) slip.NewAide { return nil }, func(reports.Report, int) {})
	h.hub.OnOpenSlip = func(round, table int) {
		h.Show(h.hub, h.page)
		h.page.Open(round, table)
	}
	h.Show(h.hub, h.page)
	return h
}

// playing has round 1 of Kings of War published, and phones on.
func playing(t *testing.T) *hall {
	h := newHall(t, desk.Setup{}, 0)
	h.Must(h.hub.Do(desk.PublishFrom(desk.Pair)))
	h.phone(h.hub.Desk.SetPhones(func(p *desk.PhoneSettings) { p.On = true }))
	h.page.Focus()
	return h
}

// phone lets the window notice what a phone has done.
func (h *hall) phone(err error) {
	h.Helper()
	h.Must(h.hub.After("", err))
}

func (h *hall) table(number int) scoring.Table {
	table, err := h.hub.Shown.Rounds[0].Table(number)
	h.Must(err)
	return *table
}

func (h *hall) name(table, seat int) string { return h.hub.Shown.Names(h.table(table).Players)[seat-1] }

func (h *hall) ticket(table, seat int) desk.Ticket {
	cards, err := h.hub.Desk.Cards()
	h.Must(err)
	i := slices.IndexFunc(cards, func(c desk.Holder) bool { return c.Player == h.table(table).Players[seat-1] })
	return desk.Ticket{Code: cards[i].Code, Round: 1, Table: table, Stamp: h.hub.Shown.Stamp(1, h.table(table))}
}

// send files a slip with figures in the order of its boxes, unnoticed by the window.
func (h *hall) send(table, seat int, figures string) error {
	f, values := games.Form(form.TableOf(h.hub.Shown.Event, 1, h.table(table), form.OnPhone)), form.Values{}
	boxes := slices.DeleteFunc(f.Evaluate(values).Fields(), func(f form.Field) bool { return f.Need == form.Optional })
	for i, figure := range strings.Fields(figures) {
		values.Set(boxes[i].Key, figure)
	}
	return h.hub.Desk.SendSlip(h.ticket(table, seat), f.Evaluate(values).Slip)
}

func (h *hall) agree(table int, figures string) {
	h.Helper()
	h.Must(h.send(table, 1, figures))
	h.phone(h.send(table, 2, figures))
}

func (h *hall) revision(table int) string {
	c, _ := h.hub.Shown.SlipClaim(1, h.table(table))
	return c.Versions[0].Revision
}

// rows fails the test unless the first tables' rows end as given.
func (h *hall) rows(want ...string) {
	h.Helper()
	var got []string
	for i := range want {
		item := h.page.tables.row(i)[2]
		got = append(got, strings.TrimSpace(item.Text+" "+item.Under))
	}
	if !slices.Equal(got, want) {
		h.Fatalf("the rows say %q, not %q", got, want)
	}
}

func (h *hall) saved(table int, want string) {
	h.Helper()
	got := "out"
	if result := h.table(table).Result; result != nil {
		got = fmt.Sprint(result.Tally(), " ", result.Slip.Kills)
	}
	if got != want {
		h.Fatalf("table %d has %s, not %s. The window says: %s", table, got, want, h.Text())
	}
}

func (h *hall) undo() {
	_, err := h.hub.Desk.Undo()
	h.phone(err)
}

func (h *hall) step(want string) func() {
	h.Helper()
	got, do := h.page.Step()
	if got != want {
		h.Fatalf("the next step is %q, not %q", got, want)
	}
	return do
}

// busy has a claim of every kind.
func busy(t *testing.T) *hall {
	h := playing(t)
	h.agree(1, "4 3 500 600")
	h.agree(2, "1 5 700 900")
	h.agree(3, "2 2 501 600")
	h.Must(h.send(4, 1, "4 1 1000 600"))
	h.Must(h.send(4, 2, "3 1 1000 600"))
	h.phone(h.send(5, 2, "0 6 300 1500"))
	return h
}

func TestWithPhonesOffNothingSpeaksOfThem(t *testing.T) {
	h := newHall(t, desk.Setup{}, 1)
	h.phone(h.hub.Desk.Flag(h.name(1, 1), 1, 1, "Wrong way round"))
	h.SeesNo("phones", "Accept")
	h.step("")
}

func TestOneKeyAcceptsTheAgreedAndUndoBringsThemBack(t *testing.T) {
	h := busy(t)
	h.Must(h.hub.Desk.Flag(h.name(6, 1), 1, 6, "Which scenario?"))
	h.Must(h.hub.Desk.AddHelper("Hal"))
	h.hub.Refresh()
	h.phone(h.hub.Desk.SendMark(h.hub.Shown.Helpers()[0].Code, h.table(1).Players[0], h.name(1, 1), 0))
	h.rows("agreed", "agreed", "agreed check", "disputed", "sent", "out query")
	h.Sees("2 slips and 1 paint mark agreed", "1 disputed · 1 to check · 1 not confirmed · 1 query")
	h.page.AcceptAgreed()
	h.rows("4–3", "1–5", "agreed check", "disputed", "sent")
	h.undo()
	h.rows("agreed", "agreed")
	h.step("Accept 2 slips and 1 paint mark")()
	h.saved(2, "1–5 [700 900]")
	h.step("Settle table 4")()
	h.Sees("Table 4", "(differs)")
}

func TestOnlyWhatTheBandShowedIsAccepted(t *testing.T) {
	h := playing(t)
	h.agree(1, "4 3 500 600")
	h.agree(2, "4 3 500 600")
	h.phone(h.send(3, 1, "4 3 500 600"))
	for _, table := range []int{2, 3} {
		h.Must(h.send(table, 2, "4 3 500 600"))
	}
	h.Must(h.send(2, 1, "1 3 500 600"))
	h.Must(h.send(2, 2, "1 3 500 600"))
	h.Tap("Accept agreed (Ctrl+G)")
	h.rows("4–3", "agreed", "agreed")

	for _, table := range []int{2, 3} {
		h.Must(h.hub.Desk.Dispute(h.ticket(table, 2), h.revision(table), "No"))
	}
	h.page.AcceptAgreed()
	h.rows("4–3", "disputed", "disputed")
	if !strings.HasPrefix(h.said, "Nothing was accepted") {
		t.Errorf("the status line says %q", h.said)
	}
}

func TestAClaimDisturbsNoTypingAndTheDeskWins(t *testing.T) {
	h := playing(t)
	h.Type("2\n")
	box := h.Window.Canvas().Focused()
	where := func() fyne.Position {
		h.Visible()
		return fyne.CurrentApp().Driver().AbsolutePositionForObject(box.(fyne.CanvasObject))
	}
	before := where()
	h.agree(2, "1 1 100 100")
	if h.Window.Canvas().Focused() != box || where() != before {
		t.Fatalf("the cursor moved, or its box did: from %v to %v", before, where())
	}
	h.Type("3212")
	h.agree(1, "4 3 500 600")
	h.Sees("1 slip agreed", "1 to check", "From phones: agreed")
	h.page.AcceptAgreed()
	h.rows("4–3", "unsaved agreed")
	h.Type("50\t800\n")
	h.saved(2, "3–2 [1250 800]")
	h.Sees("Nothing waits")
}

func TestTypingFromPaperGoesStraightThroughAClaim(t *testing.T) {
	h := busy(t)
	h.Type("5\n\n\n")
	h.saved(5, "out")
	h.Type("21700\t800\n")
	h.saved(5, "2–1 [700 800]")
	h.Type("4\n")
	h.Press(fyne.KeyRight)
	h.Type("52700\t800\n")
	h.saved(4, "5–2 [700 800]")
}

func TestASentSlipIsAcceptedFromItsTable(t *testing.T) {
	h := busy(t)
	h.Type("5\n")
	h.Sees("Waiting for "+h.name(5, 1), "Sent by "+h.name(5, 2), h.name(5, 2)+" wins")
	h.Press(fyne.KeyRight)
	h.Hold(fyne.KeyReturn, func() { h.Type("\n") })
	h.saved(5, "0–6 [300 1500]")
	if h.Window.Canvas().Focused() != h.page.tables.search {
		t.Error("the cursor is not back in the search box")
	}
	h.undo()
	h.rows("agreed", "agreed", "agreed check", "disputed", "sent")
}

func TestADoubtNeedsAYesForThatRevision(t *testing.T) {
	h := busy(t)
	h.Type("3\n")
	h.Press(fyne.KeyLeft)
	h.Type("\n\n")
	h.saved(3, "out")
	h.Tap("Accept")
	h.agree(3, "2 2 503 600")
	h.Type("y")
	h.saved(3, "out")
	h.Tap("Show it as it is")
	h.Tap("Accept")
	h.Type("y")
	h.saved(3, "2–2 [503 600]")
}

func TestADisputeIsSettledWithBothVersionsInView(t *testing.T) {
	h := busy(t)
	first := form.TableOf(h.hub.Shown.Event, 1, h.table(4), form.OnPhone).FirstNames()
	h.Tap("Look at the next")
	h.Tap("Look at the next")
	h.Sees("Disputed", fmt.Sprintf("(differs) %[1]s 4, %[2]s 1 %[1]s 3, %[2]s 1", first[0], first[1]))
	h.SeesNo(fmt.Sprintf("(differs) %s 1000", first[0]))
	h.Press(fyne.KeyRight, fyne.KeyReturn)
	h.saved(4, "3–1 [1000 600]")
	h.undo()

	h.Type("4\n")
	h.Press(fyne.KeyLeft, fyne.KeyBackspace)
	h.Type("5\n\n")
	h.saved(4, "5–1 [1000 600]")
}

func TestAChangedClaimStaysAsShownAndIsRefused(t *testing.T) {
	h := busy(t)
	h.Type("5\n")
	h.Press(fyne.KeyRight)
	h.phone(h.send(5, 2, "0 7 300 1500"))
	h.Sees("wins 6–0", "Out of date")
	h.Type("\n")
	h.saved(5, "out")
	h.Tap("Show it as it is")
	h.Sees("wins 7–0")
	h.SeesNo("Out of date")

	h.Press(fyne.KeyRight)
	h.phone(h.hub.Desk.Dispute(h.ticket(5, 1), h.revision(5), "I had one"))
	h.Type("\n")
	h.saved(5, "out")
	h.Tap("Show it as it is")
	h.Sees(h.name(5, 1) + " says: I had one")

	h.phone(h.hub.Desk.WithdrawSlip(h.ticket(5, 2), h.revision(5)))
	h.Sees("no longer waits")
	h.Tap("Accept")
	h.Type("11100\t100\n")
	h.saved(5, "1–1 [100 100]")
}

func TestAClaimReplacesADrawForNow(t *testing.T) {
	h := playing(t)
	h.Tap("Count as a draw for now")
	h.phone(h.send(1, 1, "4 3 500 600"))
	h.rows("sent for now")
	h.Type("1\n")
	h.Tap("Accept")
	h.saved(1, "4–3 [500 600]")
}

func TestCheckInsAreAcceptedBeforeAnyRound(t *testing.T) {
	h := newHall(t, desk.Setup{}, 0)
	h.Must(h.hub.Do(desk.SetCheckIn(true)))
	h.phone(h.hub.Desk.AddHelper("Hal"))
	h.phone(h.hub.Desk.SendCheckIn(h.hub.Shown.Helpers()[0].Code, 1, h.hub.Shown.Player(1).Name))
	h.Sees("1 check-in agreed")
	h.page.AcceptAgreed()
	if status := h.hub.Shown.Player(1).Status; status != scoring.Active {
		t.Errorf("the player is %v", status)
	}
}

func TestOtherScreensLeadToTheClaims(t *testing.T) {
	h := busy(t)
	h.phone(h.hub.Desk.AddHelper("Hal"))
	h.phone(h.hub.Desk.SendMark(h.hub.Shown.Helpers()[0].Code, h.table(1).Players[0], h.name(1, 1), 0))
	book := standings.New(h.hub)
	for words, shows := range map[string]string{"Disputed": "(differs)", "paint mark of": "1 paint mark agreed"} {
		h.Show(h.hub, book)
		book.Open(screen.LastLookTab)
		grid := guitest.Find[*kit.Grid](h.User)[0]
		for i := range grid.Count {
			if strings.Contains(grid.Row(i)[1].Text, words) {
				grid.OnOpen(i)
			}
		}
		h.Sees(shows)
	}
	h.Show(h.hub, book)
	h.page.AcceptAgreed()
	h.saved(1, "out")
	h.page.AcceptAgreed()
	h.saved(1, "4–3 [500 600]")
}

func TestWithdrawingARoundWithClaimsAsksFirst(t *testing.T) {
	h := playing(t)
	h.agree(2, "4 3 500 600")
	h.Tap("Withdraw…")
	h.Sees("table 2 goes with the round")
	h.Type("\n")
	h.rows("out", "agreed")
}

func TestALineThatOneVersionLacksIsADifference(t *testing.T) {
	h := playing(t)
	h.Must(h.send(1, 1, "4 3"))
	h.phone(h.send(1, 2, "4 3 500 600"))
	h.Type("1\n")
	h.Sees("1 line differs", "Kills (differs) – ")
}

func TestEveryGamesSlipsAreShownAndAcceptedSingly(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Profile().ID, func(t *testing.T) {
			h := newHall(t, desk.Setup{Game: game.Profile().ID}, 1)
			played := h.table(1).Result
			h.Must(h.hub.Do(desk.ClearResult(1, 1, "")))
			h.phone(h.hub.Desk.SendSlip(h.ticket(1, 1), played.Slip))
			h.page.AcceptAgreed()
			h.saved(1, "out")
			h.page.Open(1, 1)
			h.Sees("Sent by " + h.name(1, 1))
			h.Press(fyne.KeyLeft, fyne.KeyReturn)
			if kit.HasDialog(h.Window.Canvas()) {
				h.Type("y")
			}
			if got := h.table(1).Result; !got.Same(played) {
				t.Errorf("the table has %+v, not %+v", got, played)
			}
		})
	}
}
