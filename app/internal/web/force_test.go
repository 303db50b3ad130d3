package web

import (
	"fmt"
	"strings"
	"testing"

	"muster/app/internal/desk"
	"muster/scoring/mordheim"
)

func TestAPhoneReachesTheWarbandAndItsRating(t *testing.T) {
	v := simulated(t, desk.Setup{Game: "mordheim"}, 4, 1)
	v.ok(v.AddHelper("Hal"))
	me := v.now().Players[0]
	w := mordheim.After(v.now().Event, me.ID, 1)
	pages := v.crawl(v.doors(me.Name)...)
	for path, want := range map[string]string{
		fmt.Sprintf("/players/%d/roster", me.ID): w.Roster[0].Name,
		"/rounds":                                fmt.Sprintf("%s (%d)", me.Name, w.Rating()),
		"/standings":                             fmt.Sprintf("rating %d", w.Rating()),
	} {
		if page, reached := pages[path]; !reached || !strings.Contains(page.text(), want) {
			t.Errorf("%s (reached: %v) lacks %q", path, reached, want)
		}
	}
}
