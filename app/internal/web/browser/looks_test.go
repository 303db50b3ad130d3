package browser

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"muster/app/internal/desk"
	"muster/scoring"
)

var axe = sync.OnceValue(func() string {
	packed := must(os.ReadFile("testdata/axe-core/axe-4.14.1.min.js.gz"))
	return string(must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(packed))))))
})

const findings = `; axe.run({resultTypes: ["violations"]}).then(r => r.violations
	.filter(v => v.impact === "serious" || v.impact === "critical")
	.flatMap(v => v.nodes.map(n => v.id + ": " + n.html + " " + n.failureSummary)))`

const misfits = `[...document.querySelectorAll("body *")].flatMap(it => {
	const r = it.getBoundingClientRect();
	if (!it.checkVisibility() || it.closest("svg, .top, .unseen")) return [];
	if (r.right > innerWidth + 0.5) return ["too wide: " + it.outerHTML.slice(0, 90)];
	const small = it.matches("a, button, summary, select, input:not([type=checkbox])") && Math.min(r.width, r.height) < 40;
	return small ? ["too small to tap: " + it.outerHTML.slice(0, 90)] : [];
})`

// inspect holds the page in view to its width, to large targets and to axe-core.
func (p *phone) inspect(name string) {
	p.Helper()
	name = fmt.Sprintf("%s-%d-%s-%t", name, p.width, p.scheme, p.script)
	if folder := os.Getenv("MUSTER_SHOTS"); folder != "" {
		p.do(chromedp.EmulateViewport(p.width, eval[int64](p, "document.documentElement.scrollHeight")))
		picture := must(chromedp.Run(p.ctx, chromedp.CaptureScreenshot()))
		must(0, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
		p.become(p.look)
	}
	// The page's own scripts were skipped as it loaded, and axe-core needs timers.
	p.allowScript(true)
	defer p.allowScript(p.script)
	eval[bool](p, "scrollTo(0, 0), true")
	for _, fault := range append(eval[[]string](p, misfits), eval[[]string](p, axe()+findings)...) {
		p.Errorf("%s: %s", name, fault)
	}
}

// looks has each width in each scheme, and each of those with script and without.
var looks = []look{usual, {320, "dark", true}, {320, "light", false}, {390, "dark", false}}

func TestEveryPageFitsAndCanBeUsed(t *testing.T) {
	h := newHall(t, "", "push")
	must(h.desk.Do(desk.Configure("Votes", func(s *scoring.Settings) { s.Judging.Votes = true })))
	long := scoring.Details{Name: "Maximiliana Featherstonehaugh-Cholmondeley", Faction: "Kingdoms of Men"}
	must(h.desk.Do(desk.EditPlayer(h.table().Players[1], long, 0, false)))
	must(h.desk.Do(desk.AddPlayer(scoring.Details{Name: "Late Comer"}, false)))
	must(h.desk.Do(desk.MarkAbsent(h.now().Players[13].ID)))
	must(0, h.desk.AddHelper("Judge"))
	must(0, h.desk.SetClock(72*time.Minute, true))
	must(0, h.desk.SetPhones(func(p *desk.PhoneSettings) { p.Message = "Lunch is at one, in the side hall." }))
	card, helper := h.holder(1).Link(""), h.now().Helpers()[0].Link("")
	pages := map[string]string{
		"home": "/", "card": card, "slip": h.slip(1), "round": card + "/rounds/2", "game": card + "/rounds/2/1",
		"standings": card + "/standings", "scenario": "/scenario", "player": "/players/3", "ballot": card + "/ballot",
		"helper": helper, "check-in": helper + "/check-in", "paint": helper + "/paint", "unknown": "/p/AAAAAAAA",
		"bracket": card + "/bracket",
	}
	p := h.phone(usual)
	for _, l := range looks {
		p.become(l)
		for name, path := range pages {
			p.open(path)
			p.inspect(name)
		}
	}
}

func TestEveryKindOfSlipFitsTheNarrowestPhone(t *testing.T) {
	for _, kind := range [][2]string{
		{"", "smoke-and-mirrors"}, {"", "control"}, {"", "raze"}, {"mordheim"}, {"catacombs"}, {"final-ritual"},
	} {
		t.Run(kind[0]+kind[1], func(t *testing.T) {
			p := newHall(t, kind[0], kind[1]).phone(look{320, "light", true})
			p.open(p.slip(1))
			p.inspect("slip-" + kind[0] + kind[1])
			p.tap("#send .main")
			p.sees("Nothing has been sent")
			p.inspect("refused-" + kind[0] + kind[1])
		})
	}
}
