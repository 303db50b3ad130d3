package web

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/internal/games"
	"muster/scoring"
)

// crawl opens every page that some lead to. Each must be there, and none may change the file.
func (v *venue) crawl(paths ...string) map[string]*reply {
	v.Helper()
	before, pages := v.file(), map[string]*reply{}
	for ; len(paths) > 0; paths = paths[1:] {
		if pages[paths[0]] != nil {
			continue
		}
		page := v.get(paths[0]).is(200)
		pages[paths[0]] = page
		for link := range elements(page.page(), "a") {
			paths = append(paths, page.resolve(attr(link, "href")))
		}
	}
	v.equal(v.file() == before, true)
	return pages
}

// doors are where a passer-by, a player and a helper start.
func (v *venue) doors(player string) []string {
	var paths []string
	for _, base := range []string{"", v.card(player), v.card("Hal")} {
		paths = append(paths, base+"/", base+"/standings?all=1&q=planted", base+"/rounds?q=a")
	}
	return paths
}

// everyPage gives the markup of all that Ana, a helper and a passer-by can see, without the tags that a change moves.
func (v *venue) everyPage() map[string]string {
	texts := map[string]string{}
	for path, page := range v.crawl(v.doors("Ana")...) {
		_, texts[path], _ = strings.Cut(page.source, "<header")
	}
	return texts
}

func TestNoPageHasWhatIsPrivate(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.ok(v.AddHelper("Ivy"))
	v.ok(v.SetPhones(func(p *desk.PhoneSettings) { p.Password = "planted-password" }))
	v.do(desk.Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true }))
	v.record(2, 2, 1)
	v.ok(v.Flag("Cy", 1, 2, "planted-query"))
	v.filled("Ivy", 2, 1).send().is(200)
	v.slip("Ben").form("Dispute it").set("words", "between us").send().is(200)

	pages := v.crawl(append(v.doors("Ana"), v.card("Cy"))...)
	v.equal(len(pages) > 50, true)
	for path, page := range pages {
		page.lacks("planted.example", "planted-", "Invade", "Raze", v.Path)
		for _, h := range append(v.now().Cards(), v.now().Helpers()...) {
			if !strings.Contains(path, h.Code) {
				page.lacks(h.Code)
			}
		}
		if !strings.HasSuffix(path, "/r/1/t/1") {
			page.lacks("between us")
		}
		if strings.HasSuffix(path, "q=planted") {
			page.is(200, "Nobody here")
		}
	}
	for _, path := range []string{"/rounds/2", "/rounds/0", "/rounds/2/1", "/rounds/1/0", "/players/99", "/undo"} {
		v.get(path).is(404).lacks("Invade")
	}
}

func TestOthersVotesMarksAndADraftChangeNoPage(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.do(desk.Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true }))
	v.record(1, 2, 1)
	v.record(2, 2, 1)
	before := v.everyPage()
	v.do(desk.SetBallot(v.id("Ben"), v.id("Ana"), 0))
	v.get(v.card("Cy")+"/ballot").form("#ballot").set("first", "Di").send().is(200)
	v.do(desk.SetMark(v.id("Ana"), scoring.Paint, new(9)))
	v.ok(v.KeepDrafting(v.now().Event, desk.Drafting{Draft: new(sure(desk.Pair(v.now().Event)))}))
	v.equal(v.everyPage(), before)
}

func TestHiddenRanksAreOnNoPage(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.record(1, 2, 1)
	v.do(desk.Configure("Hid", func(s *scoring.Settings) { s.Schedule, s.HideLastRound = s.Schedule[:1], true }))
	before := v.everyPage()
	v.do(desk.Adjust(v.id("Ben"), 50, "Turns the ranking over"))
	v.equal(v.everyPage(), before)
	v.get("/standings").is(200).lacks("Ben")
	v.ok(v.Lock(true))
	v.get("/standings").is(200, "1 Ben")
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `"'><blink x={{.}}>&amp;`
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.record(2, 2, 1)
	v.do(desk.EditPlayer(v.id("Ben"), scoring.Details{Name: markup, Club: markup, Faction: markup}, 0, false))
	v.do(desk.Configure("Renamed", func(s *scoring.Settings) { s.Name, s.Judging.Votes = markup, true }))
	v.ok(v.SetPhones(func(p *desk.PhoneSettings) { p.Message = markup }))
	v.filled(markup, 1, 2).send().is(200)
	pages := slices.Collect(maps.Values(v.crawl(append(v.doors("Ana"), v.card(markup))...)))
	pages = append(pages, v.get("/").form("#search").set("q", markup).send(),
		v.filled("Ana", 2, 1).set("loot.1", markup).send(), v.filled("Ana", 2, 1).with("_stamp=&<blink>=<blink>").send())
	for _, page := range pages {
		page.is(page.status, markup)
		v.equal(len(slices.Collect(elements(page.page(), "blink"))), 0)
	}
	v.get(v.card("Hal")+"/paint").form(markup).set("mark", "3").send().is(200, "Sent")
}

func TestEveryGameHasEveryPage(t *testing.T) {
	for _, game := range games.All() {
		v := simulated(t, desk.Setup{Game: game.Profile().ID}, 7, 1)
		v.ok(v.AddHelper("Hal"))
		v.equal(len(v.crawl(v.doors(v.now().Cards()[0].Name)...)) > 50, true)
	}
}

func TestEveryPageIsThereBeforeRoundOne(t *testing.T) {
	v := newVenue(t)
	v.ok(v.AddHelper("Hal"))
	v.do(desk.Withdraw())
	for _, page := range v.crawl(v.doors("Ana")...) {
		page.lacks("Loot")
	}
}

func TestAPlayersFirstPageIsUnder50kB(t *testing.T) {
	v := simulated(t, desk.Setup{}, 200, 4)
	page := v.get(v.now().Cards()[0].Link("")).is(200)
	size, fetched := len(page.source), map[string]bool{}
	for n := range elements(page.page(), "link", "script", "img") {
		if path := attr(n, "href") + attr(n, "src"); !fetched[path] {
			size, fetched[path] = size+len(v.get(path).is(200).source), true
		}
	}
	t.Log(size, "bytes")
	v.equal(len(fetched) > 2 && size < 50_000, true)
}

func TestALongListIsCutUntilAskedFor(t *testing.T) {
	v := simulated(t, desk.Setup{}, 120, 1)
	last := v.now().Latest()[119].Player.Name
	page := v.get("/standings").lacks(last)
	page.follow("Show the other 20").is(200, last)
	page.form("#search").set("q", last).send().is(200, "120 "+last)
}
