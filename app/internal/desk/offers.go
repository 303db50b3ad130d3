package desk

import "muster/internal/reports"

// Offers lists the reports to choose from. The poster and the cards come last, once phones have been turned on.
func (s *Snapshot) Offers() []reports.Offer {
	offers, pdf := reports.Offers(s.Event), []reports.Format{reports.PDF}
	if s.Phones.Address == "" {
		return offers
	}
	return append(offers,
		reports.Offer{Report: reports.Poster, Title: "Poster for phones", Formats: pdf,
			About: "For the wall: one code joins the wifi, and the next opens the event."},
		reports.Offer{Report: reports.Cards, Title: "Cards for phones", Formats: pdf,
			About: "Each player's and helper's own code, ten to a page. Cut them out, and give each to its owner alone."})
}
