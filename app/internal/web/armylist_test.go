package web

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"muster/app/internal/desk"
	"muster/internal/logo"
	"muster/internal/paperwork"
	"muster/internal/reports"
	"muster/scoring"
)

func (v *venue) publicArchive() string {
	var file bytes.Buffer
	sure(reports.Write(&file, v.now().Event, reports.Request{Format: reports.JSON}))
	return file.String()
}

func TestAListFromAPhoneIsHiddenUntilRevealedAndEarnsItsBonus(t *testing.T) {
	const list = "Planted <b>Ogres</b>"
	v := newVenue(t)
	v.get(v.card("Ana")).lacks("army list")
	today := v.Today()
	v.do(desk.Configure("Lists", func(s *scoring.Settings) { s.Lists = scoring.ListRules{Due: today, Bonus: 2} }))
	form := func() *webForm { return v.get(v.card("Ana") + "/list").form("Send my list") }
	form().set("list", list).send().is(http.StatusOK, "waiting for the desk")
	v.equal(v.now().Acceptable(), "1 army list")
	v.wait(48 * time.Hour)
	sure(v.AcceptAgreed())
	v.equal(v.now().AllAdjustments()[0].Points, 2)
	v.equal(v.now().Acceptable(), "")

	for _, page := range v.crawl("/", v.card("Ben")) {
		page.lacks("Planted")
	}
	v.get("/players/1/list").is(http.StatusNotFound)
	v.equal(strings.Contains(v.publicArchive(), "Planted"), false)

	v.do(desk.CheckList(v.id("Ana"), true))
	form().set("list", list+" and more").send()
	sure(v.AcceptAgreed())
	v.equal(len(v.now().AllAdjustments()), 0)
	v.equal(paperwork.Of(v.now().Event, v.id("Ana")).Checked, false)

	stale := form()
	v.do(desk.RevealLists(true))
	v.get(v.card("Ben")).follow("Ana’s army list").is(http.StatusOK, list)
	v.equal(strings.Contains(v.publicArchive(), "Planted"), true)
	v.equal(strings.Contains(stale.set("list", "Tailored").send().text(), "only the organiser"), true)
}

func TestPhonesShowTheOccasionWithASmallLogo(t *testing.T) {
	v := newVenue(t)
	noise := image.NewRGBA(image.Rect(0, 0, logoSide, logoSide))
	sure(rand.NewChaCha8([32]byte{}).Read(noise.Pix))
	var file bytes.Buffer
	v.ok(png.Encode(&file, noise))
	v.do(desk.SetLogo(sure(logo.Read(file.Bytes()))))
	v.do(desk.Configure("Occasion", func(s *scoring.Settings) {
		s.Date, s.Venue, s.Timetable = "2027-03-06", "Corn Hall", []string{"09:30 Round 1"}
	}))
	home := v.get("/").is(http.StatusOK, "6 March 2027 · Corn Hall", "09:30 Round 1")
	total, logos := len(home.source), 0
	for n := range elements(home.page(), "img", "script", "link") {
		total += len(v.get(attr(n, "src") + attr(n, "href")).is(http.StatusOK).source)
		logos += strings.Count(attr(n, "src"), "/logo")
	}
	t.Log(total, "bytes")
	v.equal(logos, 1)
	v.equal(total < 50_000, true)
}
