package gui

import (
	"fmt"
	"html"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"muster/app/internal/desk"
	"muster/app/internal/gui/kit"
	"muster/app/internal/view"
	"muster/internal/ceremony"
	"muster/internal/format/teams"
	"muster/internal/formats"
	"muster/internal/say"
	"muster/scoring"
)

// teamWeekend is an invented event of 11 teams of 4, with phones served on loopback.
// A game is worth 10, 5 or 0 TP and 2 for each banner, and a match from 12 to 32 points.
type teamWeekend struct {
	weekend
	league string
	port   int
	// stale is a slip's form that was opened before the match-ups changed.
	stale phoneSlip
	// tp is what each player should have in the round in play, and points what each team should have so far.
	tp     map[scoring.PlayerID]int
	points map[string]int
}

var teamNames = strings.Fields("Oaks Elms Yews Limes Pines Firs Hazels Rowans Willows Maples Cedars")

func TestATeamWeekendWithPhones(t *testing.T) {
	w := &teamWeekend{weekend: weekend{organiser: newOrganiser(t)}, points: map[string]int{}}
	for _, part := range []func(){
		w.thePack, w.theForm, w.theLists, w.theRouter, w.theDoor, w.theBye, w.theMatchUps, w.theSlips, w.theDispute,
		w.theRestart, w.theWalkover, w.theJudges, w.theFinal, w.theAwards, w.theLeague,
	} {
		part()
	}
}

func (w *teamWeekend) desk() *desk.Desk { return w.shell.hub.Desk }

func (w *teamWeekend) fill(label, text string) {
	w.Helper()
	w.Focus(label)
	w.Type("\b%s", text)
}

// phone asks for a page, or posts a form to it, and checks the page that it ends on.
func (w *teamWeekend) phone(path string, form url.Values, status int, says ...string) string {
	w.Helper()
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	address := fmt.Sprint("http://127.0.0.1:", w.port, path)
	request, err := http.NewRequestWithContext(w.Context(), method, address, strings.NewReader(form.Encode()))
	w.Must(err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	w.Must(err)
	body, err := io.ReadAll(response.Body)
	w.Must(err)
	w.Must(response.Body.Close())
	page := html.UnescapeString(string(body))
	missing := func(words string) bool { return !strings.Contains(page, words) }
	if response.StatusCode != status || slices.ContainsFunc(says, missing) {
		w.Fatalf("%s should give %d and say %q, and gives %d: %s", path, status, says, response.StatusCode, page)
	}
	return page
}

// hidden gives the first value of each named field on a page, as its form would post them.
func (w *teamWeekend) hidden(page string, names ...string) url.Values {
	w.Helper()
	form := url.Values{}
	for _, name := range names {
		found := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindStringSubmatch(page)
		if found == nil {
			w.Fatalf("the page has no %s: %s", name, page)
		}
		form.Set(name, found[1])
	}
	return form
}

// phoneSlip is a slip that is filled in on a player's phone, and not yet sent.
type phoneSlip struct {
	path string
	form url.Values
}

func (w *teamWeekend) slipPath(table, seat int) string {
	return fmt.Sprintf("/p/%s/r/%d/t/%d", w.ticket(table, seat).Code, w.round().Number, table)
}

func (w *teamWeekend) fillOnPhone(table, seat int, g game) phoneSlip {
	w.Helper()
	path := w.slipPath(table, seat)
	page := w.phone(path, nil, http.StatusOK, "Sheaves", "Banners")
	form := w.hidden(page, "_stamp")
	form["_name"] = w.names(w.round().Number, table)
	boxes := regexp.MustCompile(`class="figure" name="([^"]*)"`).FindAllStringSubmatch(page, -1)
	for i, figure := range slices.Concat(g.sheaves[:], g.banners[:], g.kills[:]) {
		form.Set(boxes[i][1], fmt.Sprint(figure))
	}
	return phoneSlip{path, form}
}

func (w *teamWeekend) sendFromPhone(table, seat int, g game) {
	w.Helper()
	filled := w.fillOnPhone(table, seat, g)
	w.phone(filled.path, filled.form, http.StatusOK)
}

func (w *teamWeekend) card(id scoring.PlayerID) string {
	cards := w.now().Cards()
	return cards[slices.IndexFunc(cards, func(c desk.Holder) bool { return c.Player == id })].Code
}

func (w *teamWeekend) addHelper(name string) string {
	w.Menu("Phones")
	w.Tap("Helpers")
	w.Type("%s\n", name)
	code := filepath.Base(w.code())
	w.Type("\n")
	return code
}

func (w *teamWeekend) ticket(table, seat int) desk.Ticket {
	round := w.round().Number
	t := w.table(round, table)
	return desk.Ticket{Code: w.card(t.Players[seat]), Round: round, Table: table, Stamp: w.now().Stamp(round, t)}
}

// game is what happened at a table, by seat.
type game struct{ sheaves, banners, kills [2]int }

func (w *teamWeekend) gameAt(table int) game {
	round := w.round().Number
	return game{
		sheaves: [2]int{(table/3 + round) % 4, table * round % 3}, banners: [2]int{table % 2, table % 3},
		kills: [2]int{400 + 35*table, 1500 - 25*table},
	}
}

// expect works out a game's TP from the pack, with none of the program's scoring.
func (w *teamWeekend) expect(table int, g game) {
	for seat, id := range w.table(w.round().Number, table).Players {
		w.tp[id] = 5 + 5*min(max(g.sheaves[seat]-g.sheaves[1-seat], -1), 1) + 2*g.banners[seat]
	}
}

func (w *teamWeekend) slip(g game) scoring.Slip {
	parts := w.now().Rules(1).Scenario.Parts
	return scoring.Slip{Kills: g.kills[:], Facts: scoring.Facts{
		parts[0].Field: fmt.Appendf(nil, "[%d,%d]", g.sheaves[0], g.sheaves[1]),
		parts[1].Field: fmt.Appendf(nil, "[%d,%d]", g.banners[0], g.banners[1]),
	}}
}

// agree has both players of a table send the same slip.
func (w *teamWeekend) agree(table int, g game) {
	w.Helper()
	w.expect(table, g)
	for seat := range 2 {
		w.Must(w.desk().SendSlip(w.ticket(table, seat), w.slip(g)))
	}
}

func (w *teamWeekend) typeSlip(table int) {
	g := w.gameAt(table)
	w.expect(table, g)
	w.Type("%d\n%d\t%d\t%d\t%d\t%d\t%d\n", table,
		g.sheaves[0], g.sheaves[1], g.banners[0], g.banners[1], g.kills[0], g.kills[1])
}

// accept presses the one key, once the window says what it would take.
func (w *teamWeekend) accept(what string) {
	w.Helper()
	w.notice()
	w.Menu("Rounds")
	w.Sees(what + " agreed")
	w.Shortcut(kit.Ctrl(fyne.KeyG))
	same(w, "the last action", w.now().Undo, "Accepted "+what+" from phones")
}

func (w *teamWeekend) out() []int {
	_, out := w.round().Progress()
	return out
}

func (w *teamWeekend) nextRound() {
	w.Helper()
	w.pair()
	w.tp = map[scoring.PlayerID]int{}
}

// finishRound takes the slips still out from phones, in a round with one walkover.
func (w *teamWeekend) finishRound() {
	w.Helper()
	out := w.out()
	for _, table := range out {
		w.agree(table, w.gameAt(table))
	}
	w.accept(say.Count(len(out), "slip", "slips"))
	w.checkRound(1)
}

// checkRound holds every match and team to the pack's sums.
func (w *teamWeekend) checkRound(walkovers int) {
	w.Helper()
	same(w, "the tables still out", len(w.out()), 0)
	byes := slices.DeleteFunc(slices.Clone(w.round().Tables), func(t scoring.Table) bool { return !t.IsBye() })
	same(w, "those with a bye or a walkover", len(byes), 4+walkovers)
	for _, t := range byes {
		w.tp[t.Players[0]] = 10
	}
	for _, m := range w.matches() {
		for _, side := range slices.DeleteFunc(m.Sides[:], func(s teams.Tally) bool { return s.ID == 0 }) {
			sum := 0
			for _, id := range w.squad(side.ID).Players {
				sum += w.tp[id]
			}
			same(w, fmt.Sprint("the TP of ", side.Name, " in round ", m.Round), side.TP.String(), fmt.Sprint(sum))
			same(w, "their points", side.Points.String(), fmt.Sprint(min(max(sum, 12), 32)))
			w.points[side.Name] += min(max(sum, 12), 32)
		}
	}
	for _, s := range teams.Standings(w.now().Event, w.round().Number) {
		same(w, "the total of "+s.Name, s.Points.String(), fmt.Sprint(w.points[s.Name]))
	}
}

func (w *teamWeekend) thePack() {
	w.league = w.makeLeague()
	w.addSheet("March.csv", "2020-03-07", "Ada Alder,,,1\nEsmé Beck,,,2\n")
	w.Menu("Close the league")

	w.Tap("New event")
	w.Type("Harvest Cup")
	w.Tap("Teams")
	w.fill("Rounds", "4")
	w.Tap("Players check in on the day")
	w.Tap("Create")
	w.path = w.desk().Path
	w.Must(w.shell.hub.Do(desk.Configure("Fixed the lots", func(s *scoring.Settings) { s.Seed = 11 })))
	w.Menu("Event")
	w.Tap("There is an entry fee")
	w.Tap("Ask for army lists")
	w.Tap("Reveal the lists with round 1")
	w.fill("Lists are due by", "2020-06-05\n")
	w.Tap("Teams")
	w.fill("Least and most points", "12-32\n")
	same(w, "the cap", w.now().Settings.Teams.Cap, []int{12, 32})

	w.Tap("Rules")
	w.Tap("New scenario…")
	w.Type("Harvest")
	w.Tap("Add a part…")
	w.Tap("Counters")
	w.Type("Sheaves")
	w.fill("How many there are", "5")
	w.Tap("Add a part…")
	w.Tap("Tally")
	w.Type("Banners")
	w.Tap("Rounds and details")
	for round := 1; round <= 4; round++ {
		w.Tap(fmt.Sprint("Round ", round))
	}
	w.Tap("Save in the event")
	w.SeesNo("Briefing")
	same(w, "the last scenario", w.now().Rules(4).Scenario.Name, "Harvest")

	w.Tap("Copy and edit the system…")
	for range w.now().System.Bonuses {
		w.Tap("Remove bonus")
	}
	w.fill("TP for a win", "10")
	w.fill("A draw", "5")
	w.fill("A loss", "0")
	w.Tap("TP for a side objective")
	w.Tap("Add a bonus")
	w.fill("TP for each", "2")
	w.Tap("Save and use")
	w.Tap("Try a game…")
	w.Type("3\t1\t2\t1\t500\t400")
	w.Sees("Player 1 wins 3–1", "win 10 + banners 4 = 14", "loss 0 + banners 2 = 2")
	w.Type("\x1b")
}

func (w *teamWeekend) theForm() {
	sheet := "Team,Captain,Player 2,Player 3,Player 4,Reserve\n"
	for i, name := range teamNames {
		reserve := ""
		if i < 2 {
			reserve = entrant(44 + i)
		}
		row := []string{name, entrant(4 * i), entrant(4*i + 1), entrant(4*i + 2), entrant(4*i + 3), reserve}
		sheet += strings.Join(row, ",") + "\n"
	}
	w.Menu("Players")
	w.Tap("Import…")
	w.Type("%s\n", w.write("form.csv", sheet))
	w.Sees("46 new", entrant(44)+" · reserve")
	w.Tap("Import")
	same(w, "people and teams", []int{len(w.now().Players), len(w.now().Teams)}, []int{46, 11})
	elms := w.squad(teams.Named(w.now().Event, "Elms").ID)
	same(w, "the Elms", w.now().Names(elms.Players), []string{entrant(4), entrant(5), entrant(6), entrant(7), entrant(45)})
	same(w, "their captain", elms.Captain, w.player(entrant(4)).ID)
	same(w, "the reserves", teams.Reserves(w.now().Event),
		map[scoring.PlayerID]bool{w.player(entrant(44)).ID: true, w.player(entrant(45)).ID: true})
}

func (w *teamWeekend) theLists() {
	w.Menu("Fees and lists")
	w.Sees("0 of 46 paid", "0 lists")
	for n, day := range []string{"2020-06-05", "2020-06-06"} {
		w.Menu("Search this screen")
		w.Type("%s\n", entrant(n))
		w.Tap("Add a list…")
		w.Type("Ogre horde %d", n)
		w.fill("Received on", day)
		w.Tap("Save the list")
		w.Tap("Mark as checked")
		w.Tap("Mark as paid")
		w.Sees("not paid", "Oaks")
		same(w, "the list is late", strings.Contains(w.Text(), "which is late"), n == 1)
	}
	w.Sees("2 of 46 paid", "2 lists", "2 checked", "hidden until round 1")
	w.Tap("Mark the team as paid")
	w.Tap("Teams")
	w.SeesNo("short of players")
	w.Tap("Check-in")
	w.Sees("Not paid (41)", "No list (44)")
}

func (w *teamWeekend) theRouter() {
	free, port := w.takePort(0)
	w.Must(free.Close())
	w.port = port
	w.onLoopback(port)
	w.Sees("No phone has connected yet")
	for _, name := range []string{"poster", "cards"} {
		w.Menu("Phones")
		w.Tap("Print the " + name + "…")
		w.Tap("Export")
		_, err := os.Stat(filepath.Join(w.shell.hub.Folder(), "Harvest Cup "+name+".pdf"))
		w.Must(err)
	}
	w.notice()
	same(w, "the cards", len(w.now().Cards()), 46)
	w.phone("/p/"+w.card(w.player(entrant(0)).ID), nil, http.StatusOK, entrant(0), "Oaks")
	w.Menu("Phones")
	w.shell.frame.phones.Look()
	w.Sees("1 of 46 opened")
}

func (w *teamWeekend) theDoor() {
	code := w.addHelper("Robin")
	w.phone("/h/"+code+"/check-in", nil, http.StatusOK, entrant(0), entrant(45))
	w.phone("/h/"+code+"/check-in?q=elm", nil, http.StatusOK, entrant(45), "Elms")
	for _, p := range w.now().Players {
		w.phone("/h/"+code+"/check-in", url.Values{"player": {fmt.Sprint(p.ID)}, "name": {p.Name}}, http.StatusOK)
	}
	w.notice()
	w.Menu("Players")
	w.Sees("to accept")
	w.accept("46 check-ins")
	for _, squad := range teams.Squads(w.now().Event) {
		same(w, "those present of "+squad.Name, squad.Present, len(squad.Players))
	}
}

func (w *teamWeekend) theBye() {
	list := fmt.Sprint("/players/", w.player(entrant(0)).ID, "/list")
	w.phone(list, nil, http.StatusNotFound)
	w.nextRound()
	matches := w.matches()
	same(w, "matches and tables", []int{len(matches), len(w.out())}, []int{6, 20})
	same(w, "the last match is a bye", matches[5].IsBye(), true)
	first := matches[0].Games[0].Players
	w.phone("/p/"+w.card(first[0]), nil, http.StatusOK, matches[0].Sides[1].Name, w.now().Player(first[1]).Name)
	w.phone("/p/"+w.card(matches[5].Sides[0].Captain), nil, http.StatusOK, "bye")
	w.export("Round pack")
	w.phone(list, nil, http.StatusOK, "Ogre horde 0")
}

func (w *teamWeekend) theMatchUps() {
	// One match is typed at the desk.
	hasReserve := func(m teams.Match) bool {
		return !m.IsBye() && len(w.squad(m.Sides[0].ID).Players)+len(w.squad(m.Sides[1].ID).Players) > 8
	}
	at := slices.IndexFunc(w.matches(), func(m teams.Match) bool { return !hasReserve(m) })
	m := w.matches()[at]
	w.stale = w.fillOnPhone(m.Tables()[0], 0, w.gameAt(1))
	a, b := w.squad(m.Sides[0].ID).Players, w.squad(m.Sides[1].ID).Players
	want := [][2]scoring.PlayerID{{a[0], b[1]}, {a[1], b[0]}, {a[2], b[2]}, {a[3], b[3]}}
	w.Menu("Rounds")
	w.Type("%s\n1b2a3c4d\n", m.Sides[0].Name)
	same(w, "the line-up from the desk", lineUp(w.matches()[at]), want)

	// From their phones, two captains agree on a reserve.
	at = slices.IndexFunc(w.matches(), hasReserve)
	m = w.matches()[at]
	side := slices.IndexFunc(m.Sides[:], func(s teams.Tally) bool { return len(w.squad(s.ID).Players) == 5 })
	want = lineUp(m)
	reserve := slices.DeleteFunc(w.squad(m.Sides[side].ID).Players, func(id scoring.PlayerID) bool {
		return slices.ContainsFunc(want, func(g [2]scoring.PlayerID) bool { return g[side] == id })
	})[0]
	want[3][side] = reserve
	sender, other := "/p/"+w.card(m.Sides[0].Captain)+"/matchups", "/p/"+w.card(m.Sides[1].Captain)+"/matchups"
	form := w.hidden(w.phone(sender, nil, http.StatusOK), "_stamp")
	for i, pair := range want {
		for seat, name := range w.now().Names(pair[:]) {
			form.Set(fmt.Sprintf("game_%d.%d", i+1, seat+1), name)
		}
	}
	w.phone(sender, form, http.StatusOK)
	page := w.phone(other, nil, http.StatusOK, "Confirm these match-ups", "Waiting for you to confirm")
	w.phone(other+"/confirm", w.hidden(page, "_revision"), http.StatusOK)
	w.accept("1 set of match-ups")
	same(w, "the line-up from phones", lineUp(w.matches()[at]), want)
	w.phone("/p/"+w.card(want[3][1-side]), nil, http.StatusOK, w.now().Player(reserve).Name)
}

func (w *teamWeekend) theSlips() {
	for table := 9; table <= 20; table++ {
		w.agree(table, w.gameAt(table))
	}
	w.accept("12 slips")
	w.typeSlip(7)
	w.typeSlip(8)
	same(w, "the tables still out", w.out(), []int{1, 2, 3, 4, 5, 6})
}

func (w *teamWeekend) theDispute() {
	w.phone(w.stale.path, w.stale.form, http.StatusConflict, "the match-ups have changed", "You now play",
		strings.Fields(w.stale.form.Get("_name"))[0]+" 435")
	w.notice()
	same(w, "the claims after a stale page", len(w.now().SlipClaims()), 0)
	right, wrong := w.gameAt(6), w.gameAt(6)
	wrong.banners[1] = 2
	second := w.fillOnPhone(6, 1, wrong)
	w.sendFromPhone(6, 0, right)
	w.phone(second.path, second.form, http.StatusOK)
	w.notice()
	w.Sees("1 disputed")
	w.Type("6\n")
	w.Sees(append(w.names(1, 6), "Banners", "(differs)")...)
	w.Press(fyne.KeyLeft, fyne.KeyReturn)
	w.expect(6, right)
	same(w, "the tables still out", w.out(), []int{1, 2, 3, 4, 5})
}

func (w *teamWeekend) theRestart() {
	cards := w.now().Cards()
	for _, table := range w.out() {
		w.sendFromPhone(table, 0, w.gameAt(table))
	}
	w.restart()
	same(w, "the claims that wait", len(w.now().SlipClaims()), 5)
	same(w, "the cards", w.now().Cards(), cards)
	w.Menu("Rounds")
	w.Sees("5 not confirmed")
	for _, table := range w.out() {
		page := w.phone(w.slipPath(table, 1), nil, http.StatusOK, w.names(1, table)[0], "Banners")
		w.phone(w.slipPath(table, 1)+"/confirm", w.hidden(page, "_stamp", "_revision"), http.StatusOK)
		w.expect(table, w.gameAt(table))
	}
	w.accept("5 slips")
	w.checkRound(0)
}

func (w *teamWeekend) theWalkover() {
	w.nextRound()
	at := slices.IndexFunc(w.matches(), func(m teams.Match) bool { return len(w.squad(m.Sides[0].ID).Players) == 4 })
	m := w.matches()[at]
	gone, opponent := m.Games[3].Players[0], m.Games[3].Players[1]
	w.openPlayer(w.now().Player(gone).Name)
	w.Tap("Drop")
	w.Menu("Rounds")
	w.Tap("Repair the round…")
	w.Sees("1 empty seat")
	w.Menu("Next step")
	same(w, "the tables left to the match", len(w.matches()[at].Tables()), 3)
	w.phone("/rounds/2", nil, http.StatusOK, "Walkover")
	w.phone("/p/"+w.card(opponent), nil, http.StatusOK, "<bdi>Walkover")
	w.finishRound()
	same(w, "the TP of the opponent and of the leaver", []int{w.tp[opponent], w.tp[gone]}, []int{10, 0})
	for range 2 {
		w.nextRound()
		if !slices.ContainsFunc(w.matches(), func(next teams.Match) bool { return next.SideOf(m.Sides[0].ID) >= 0 }) {
			w.Fatalf("%s do not play on", m.Sides[0].Name)
		}
		w.finishRound()
	}
	met := map[string]bool{}
	for round := 1; round <= 4; round++ {
		for _, played := range teams.Matches(w.now().Event, round) {
			a, b := played.Sides[0].ID, played.Sides[1].ID
			met[fmt.Sprint(min(a, b), max(a, b))] = true
		}
	}
	same(w, "the different meetings and byes", len(met), 4*6)
}

func (w *teamWeekend) theJudges() {
	w.Menu("Standings")
	w.Tap("Judging")
	w.Menu("Paint rubric…")
	w.Type("Painting 15, Basing 5\n")
	best, other := w.player(entrant(0)), w.player(entrant(1))
	for i, judge := range []string{"Gil", "Hal", "Ivy"} {
		code := w.addHelper(judge)
		mark := func(p scoring.Player, painting, basing int) {
			w.phone("/h/"+code+"/paint", url.Values{
				"player": {fmt.Sprint(p.ID)}, "name": {p.Name}, "mark0": {fmt.Sprint(painting)}, "mark1": {fmt.Sprint(basing)},
			}, http.StatusOK)
		}
		mark(best, 11+2*i, 4)
		if i < 2 {
			mark(other, 8+i, 2)
		}
	}
	w.accept("5 paint sheets")
	means := w.now().Means(scoring.Paint)
	same(w, "the means", []string{means[best.ID].String(), means[other.ID].String()}, []string{"17", "10.5"})
	w.Menu("Standings")
	w.Tap("Judging")
	w.Menu("Search this screen")
	w.Type("%s", other.Name)
	w.Sees("Not seen by", other.Name+" 10.5 Ivy")
	w.Type("\x1b")
	w.Tap("Last look")
	w.Sees("Missing paint mark (44)")
}

func (w *teamWeekend) theFinal() {
	table := formats.TeamStandings(w.now().Event, 4)
	w.Tap("Top cut…")
	w.Type("2")
	if !desk.UsualCut(w.now().Event).OthersPlayOn {
		w.Tap("The others play on")
	}
	w.Sees("The final is round 5", "Everyone else plays on")
	w.Tap("Make the cut")
	w.nextRound()
	same(w, "the matches", len(w.matches()), 6)
	same(w, "the final's scenario", w.now().Rules(5).Scenario.Name, "Harvest")
	final := w.matches()[0]
	same(w, "the finalists", []string{final.Sides[0].Name, final.Sides[1].Name}, []string{table[0].Name, table[1].Name})
	for _, number := range final.Tables() {
		w.agree(number, game{sheaves: [2]int{2, 2}, kills: [2]int{500, 600}})
	}
	w.accept("4 slips")
	w.finishRound()
	w.Tap("Say who goes through")
	w.Sees("20–20", "Muster proposes "+table[1].Name, "2400 to 2000")
	w.Tap("Send through")
	same(w, "the champions", formats.Bracket(w.now().Event).Champion.Name, table[1].Name)
	w.Menu("Standings")
	w.openBracket()
	w.Sees("Top 2", "WINNER", table[1].Name)
	w.phone("/bracket", nil, http.StatusOK, table[0].Name, table[1].Name)
}

func (w *teamWeekend) theAwards() {
	w.Tap("Awards")
	w.Tap("Add…")
	w.Tap("Team: Yews")
	w.Focus("Name")
	w.Type("Best shirts\n")
	next, read := "Reveal on the projector", map[string]string{}
	for _, line := range ceremony.Reading(w.now().Event) {
		w.Tap(next)
		same(w, "the hall before the winner", view.Public(w.now()).Prize(), view.Prize{Title: line.Title})
		w.Tap("Show the winner")
		next, read[line.Title] = "Next prize", view.Public(w.now()).Prize().Winner
	}
	w.Tap("End")
	same(w, "the winners", []string{read["1st team"], read["Best shirts"], read["Best painted"]},
		[]string{formats.Bracket(w.now().Event).Champion.Name, "Yews", entrant(0)})
}

func (w *teamWeekend) theLeague() {
	_, err := w.desk().Check()
	w.Must(err)
	winner := w.now().Latest()[0].Player.Name
	w.Menu("Add to a league…")
	w.Tap("Add")
	w.Sees("Added Harvest Cup", "the same person as", "Esmé Beck")
	w.Type("\n")
	w.Menu("Open…")
	w.Type("%s\n", w.league)
	w.Sees("2 events · 47 players", "1 alike", winner+" 10 10 – 10")
	w.Menu("Names")
	w.Tap("One person…")
	w.Tap("Esmé Beck")
	w.Tap("Merge")
	w.Sees("46 players")
	w.Menu("Export…")
	w.Tap("Web page")
	w.Tap("Export")
	page, err := os.ReadFile(filepath.Join(filepath.Dir(w.league), "Club Season.html"))
	w.Must(err)
	for _, words := range []string{"Harvest Cup", "Esmé Beck", winner} {
		same(w, "the season's page has "+words, strings.Contains(string(page), words), true)
	}
}
