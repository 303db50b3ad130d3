package browser

import (
	"fmt"
	"strings"
	"testing"

	"muster/app/internal/cuttest"
	"muster/app/internal/web"
	"muster/scoring"
)

func TestTheBracketFitsAndCanBeUsed(t *testing.T) {
	long := func(e *scoring.Event) {
		e.Standings(3)[0].Player.Name = "Maximiliana Featherstonehaugh-Cholmondeley & <Bo>"
	}
	h := newHall(t, "", "")
	p := h.phone(usual)
	for top, played := range map[int]int{4: 2, 6: 1, 32: 1} {
		d := cuttest.Open(t, cuttest.File(t, scoring.Cut{Top: top, ThirdPlace: true}, played, long))
		server := must(web.Listen(d, web.Options{Address: "127.0.0.1:0", Hosts: []string{host}}))
		h.url = strings.Replace(server.URL(), "127.0.0.1", host, 1)
		for _, l := range looks[1:3] {
			p.become(l)
			p.open("/bracket")
			p.inspect(fmt.Sprint("bracket", top))
		}
		p.become(usual)
		p.open("/standings")
		p.tap("#to-bracket")
		p.sees("Third place")
		p.sees("Cholmondeley & <Bo>")
		must(0, server.Close())
	}
}
