package browser

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"muster/app/internal/desk"
	"muster/app/internal/web"
	"muster/internal/games"
	"muster/scoring"
)

// host is made up, so that the pages get no more than they would over plain HTTP in a hall.
const host = "hall.test"

// patience ends a test that waits for what never comes. It measures nothing.
const patience = 40 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// hall is an event being served, with two rounds played and the last one published.
type hall struct {
	*testing.T
	desk    *desk.Desk
	server  *web.Server
	url     string
	browser context.Context
}

const lastRound = 3

func newHall(t *testing.T, game, scenario string) *hall {
	setup := desk.Setup{Game: game}
	if scenario != "" {
		setup.Scenarios = []string{"loot", "control", scenario}
	}
	return hallOf(t, setup, 13)
}

func hallOf(t *testing.T, setup desk.Setup, players int) *hall {
	program, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	m, path := desk.Muster{Games: games.All(), Now: time.Now}, filepath.Join(t.TempDir(), "hall.muster")
	setup.Name, setup.Rounds, setup.Seed = "Northern Clash", new(lastRound), new(int64(7))
	must(m.Simulate(path, desk.Simulation{Setup: setup, Players: players, Played: lastRound - 1}))
	h := &hall{T: t, desk: must(m.Open(path))}
	must(h.desk.Do(desk.PairNext()))
	h.server = must(web.Listen(h.desk, web.Options{Address: "127.0.0.1:0", Hosts: []string{host}}))
	h.url = strings.Replace(h.server.URL(), "127.0.0.1", host, 1)
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(must(program, err)), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP * ~NOTFOUND"),
	}
	for flag := range strings.FieldsSeq(`headless disable-gpu disable-quic no-first-run no-proxy-server disable-sync
		disable-background-networking disable-component-update disable-dev-shm-usage hide-scrollbars`) {
		options = append(options, chromedp.Flag(flag, true))
	}
	var quit context.CancelFunc
	h.browser, quit = chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(func() {
		quit()
		must(0, h.server.Close())
		must(0, h.desk.Close())
	})
	return h
}

func (h *hall) now() *desk.Snapshot { return must(h.desk.Snapshot()) }

func (h *hall) table() scoring.Table { return h.now().Rounds[lastRound-1].Tables[0] }

// holder gives the player in a seat of the first table.
func (h *hall) holder(seat int) desk.Holder {
	for _, card := range must(h.desk.Cards()) {
		if card.Player == h.table().Players[seat-1] {
			return card
		}
	}
	panic("no card")
}

func (h *hall) slip(seat int) string {
	return fmt.Sprintf("%s/r/%d/t/%d", h.holder(seat).Link(""), lastRound, h.table().Number)
}

func (h *hall) claim() desk.SlipClaim {
	h.Helper()
	claim, waits := h.now().SlipClaim(lastRound, h.table())
	if !waits {
		h.Fatal("no claim waits")
	}
	return claim
}

// look is how a phone is set up.
type look struct {
	width  int64
	scheme string
	script bool
}

var usual = look{390, "light", true}

// phone is one browser. A script error or a refusal by the content policy fails its test.
type phone struct {
	*hall
	ctx context.Context
	look
}

func (h *hall) phone(l look) *phone {
	ctx, shut := chromedp.NewContext(h.browser, chromedp.WithListener(func(event any) {
		if thrown, is := event.(*runtime.EventExceptionThrown); is {
			h.Errorf("a script failed: %s", thrown.ExceptionDetails.Exception.Description)
		}
	}))
	h.Cleanup(shut)
	must(0, chromedp.Do(ctx))
	p := &phone{hall: h, ctx: ctx}
	p.become(l)
	return p
}

func (p *phone) become(l look) {
	p.look = l
	p.do(chromedp.EmulateViewport(l.width, 760))
	scheme := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: l.scheme}}
	must(chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: scheme}))
	p.allowScript(l.script)
}

func (p *phone) allowScript(on bool) {
	off := emulation.SetScriptExecutionDisabledParams{Value: !on}
	must(chromedp.Call(p.ctx, emulation.SetScriptExecutionDisabled, off))
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, done := context.WithTimeout(p.ctx, patience)
	defer done()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func (p *phone) open(path string) { p.do(chromedp.Navigate(p.url + path)) }

func eval[T any](p *phone, script string) T {
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise)))
}

// tap clicks with the mouse, so that what is covered or hidden cannot be pressed.
func (p *phone) tap(selector string) {
	p.Helper()
	p.until(fmt.Sprintf("!!document.querySelector(%q)", selector))
	at := eval[[2]float64](p, fmt.Sprintf(`{
		const it = document.querySelector(%q); it.scrollIntoView({block: "center"});
		const r = it.getBoundingClientRect(); [r.x + r.width / 2, r.y + r.height / 2] }`, selector))
	p.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (p *phone) write(name, text string) {
	p.Helper()
	p.tap(fmt.Sprintf("[name=%q]", name))
	eval[bool](p, "document.activeElement.select(), true")
	p.do(chromedp.KeyEvent(text))
}

func (p *phone) value(name string) string {
	return eval[string](p, fmt.Sprintf("document.getElementById('slip').elements[%q].value", name))
}

func (p *phone) until(condition string) {
	p.Helper()
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		// A page that is being left gives an error, and the next is asked instead.
		met, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("document.readyState === 'complete' && "+condition))
		if err == nil && met {
			return
		}
	}
	p.Fatalf("never %s, on:\n%s", condition, eval[string](p, "document.body.innerText"))
}

func (p *phone) sees(words string) {
	p.Helper()
	p.until(fmt.Sprintf("document.body.innerText.toLowerCase().includes(%q)", strings.ToLower(words)))
}

// wake is what a phone does when it is taken out of a pocket.
func (p *phone) wake() { eval[bool](p, "document.dispatchEvent(new Event('visibilitychange'))") }
