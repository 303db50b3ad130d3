package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"muster/app/internal/desk"
)

func (p *phone) fillLoot(first, second string) {
	p.Helper()
	for _, box := range [][2]string{{"loot.1", first}, {"loot.2", second}, {"kills.1", "1200"}, {"kills.2", "845"}} {
		p.write(box[0], box[1])
	}
}

func (p *phone) send() {
	p.Helper()
	p.tap("#send .main")
	p.until("!!document.querySelector('#claim') && !document.querySelector('#other[open]')")
}

func TestTwoPhonesDisputeAndAgreeASlip(t *testing.T) {
	for _, l := range looks {
		t.Run(fmt.Sprint(l), func(t *testing.T) {
			h := newHall(t, "", "loot")
			one, two := h.phone(l), h.phone(l)
			one.open("/")
			one.write("code", h.holder(1).Code+"\r")
			one.sees("Against " + h.holder(2).Name)
			one.tap(".task")
			one.fillLoot("2", "1")
			one.do(chromedp.KeyEvent("\r"))
			one.sees(h.holder(1).Name + " wins")
			if len(h.now().SlipClaims()) > 0 {
				t.Fatal("Enter sent the slip")
			}
			one.inspect("filled")
			one.send()
			one.sees("Waiting for " + h.holder(2).Name)

			two.open(h.holder(2).Link(""))
			two.tap(".task.answer")
			two.sees("Is this right?")
			two.inspect("answer")
			two.tap("#other summary")
			two.write("loot.1", "0")
			two.send()
			two.sees("(differs)")
			two.inspect("disputed")

			one.open(h.slip(1))
			one.tap("#claim section:last-child .main")
			one.sees("Agreed by")
			if claim := h.claim(); claim.State() != desk.Agreed || string(claim.Versions[0].Fields["loot"]) != "[0,1]" {
				t.Errorf("the desk has %+v", claim)
			}
		})
	}
}

func TestSteppersAndTapsMoveTheSum(t *testing.T) {
	p := newHall(t, "", "loot").phone(usual)
	p.open(p.slip(2))
	for range 5 {
		p.tap("#row-loot\\.1 .s2 [data-step='1']")
	}
	p.tap("#row-loot\\.1 .s1 [data-step='-1']")
	p.sees(p.holder(2).Name + " wins")
	if first, second := p.value("loot.1"), p.value("loot.2"); first != "0" || second != "3" {
		t.Errorf("the steppers went to %q and %q, and there are 3 counters", first, second)
	}
	p.tap("#row-loot\\.1 .s2 [data-step='-1']")
	p.tap("#picture .counter.s0")
	p.until("document.querySelector('[name=\"loot.1\"]').value === '1'")
	p.tap("#row-loot\\.1 .s1 [data-step='1']")
	p.sees("That cannot be right")
}

func TestADraftOutlivesAReloadAndNotItsSending(t *testing.T) {
	p := newHall(t, "", "loot").phone(usual)
	p.open(p.slip(1))
	p.fillLoot("2", "1")
	p.do(chromedp.Reload())
	p.sees(p.holder(1).Name + " wins")
	if kills := p.value("kills.2"); kills != "845" {
		t.Errorf("the kills came back as %q", kills)
	}
	p.send()
	if drafts := eval[int](p, "localStorage.length"); drafts != 0 {
		t.Errorf("%d drafts outlived the sending", drafts)
	}
}

func TestPollingBringsNewsButNeverRedrawsAForm(t *testing.T) {
	p := newHall(t, "", "loot").phone(usual)
	announce := func(words string) {
		must(0, p.desk.SetPhones(func(s *desk.PhoneSettings) { s.Message = words }))
	}
	p.open(p.holder(1).Link(""))
	announce("Dice down")
	must(0, p.desk.SetClock(9*time.Minute, false))
	p.sees("Dice down")
	p.sees("9:00")

	p.open(p.slip(1))
	p.write("kills.1", "12")
	announce("Lunch")
	p.wake()
	p.sees("There is news")
	p.do(chromedp.KeyEvent("50"))
	if kills := p.value("kills.1"); kills != "1250" {
		t.Errorf("the box being typed in has %q", kills)
	}

	p.open(p.holder(1).Link(""))
	must(0, p.desk.ReplaceCard(p.holder(1).Player))
	p.wake()
	p.sees("Unknown code")
	if eval[string](p, "live.tag") != "" {
		t.Error("the page polls on after a 404")
	}
}

func TestALostConnectionShowsNoOldSum(t *testing.T) {
	p := newHall(t, "", "loot").phone(usual)
	p.open(p.slip(1))
	p.fillLoot("2", "1")
	p.sees(p.holder(1).Name + " wins")
	must(0, p.server.Close())
	p.write("loot.1", "0")
	p.sees("No connection, so no sum yet")
	p.wake()
	p.sees("No connection to the desk")
	if !eval[bool](p, "document.getElementById('sum').hidden") {
		t.Error("the old sum is still in view")
	}
}

func TestTreasureIsEnteredByTaps(t *testing.T) {
	p := newHall(t, "catacombs", "").phone(usual)
	p.open(p.slip(1))
	for _, key := range []string{"0", "S", "D3"} {
		p.tap(fmt.Sprintf("[name='treasure.stored.1'] + .keys [data-key='%s']", key))
	}
	p.until("document.querySelector('[name=\"treasure.stored.1\"]').value === 'sd3'")
	p.until("document.querySelector('#sum .s1 .score b').textContent > 3")
}
