package desk

import (
	"bytes"

	"muster/internal/matchday"
	"muster/internal/reports"
)

// Link gives the page of a code's holder, under the hall's URL.
func (h Holder) Link(url string) string {
	if h.IsHelper() {
		return url + "/h/" + h.Code
	}
	return url + "/p/" + h.Code
}

// writeHandout writes the poster or the cards, which are made of what the event itself must never export.
func (d *Desk) writeHandout(file *bytes.Buffer, request reports.Request) ([]string, error) {
	if request.Report == reports.Cards {
		if _, err := d.Cards(); err != nil {
			return nil, err
		}
	}
	s, err := d.Snapshot()
	if err != nil {
		return nil, err
	}
	h := reports.Handout{URL: s.Phones.URL(), Wifi: s.Phones.Wifi, Password: s.Phones.Password}
	teamOf := matchday.TeamNames(s.Event)
	for _, holder := range append(cardEach(s.Event, s.Cards()), s.Helpers()...) {
		h.Cards = append(h.Cards, reports.Card{
			Name: holder.Name, Code: holder.Code, Link: holder.Link(h.URL), Helper: holder.IsHelper(),
			Team: teamOf[holder.Player],
		})
	}
	return reports.WriteHandout(file, s.Event, request, h)
}
