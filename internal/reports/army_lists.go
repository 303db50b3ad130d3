package reports

import (
	"fmt"

	"muster/internal/paperwork"
	"muster/scoring"
)

// listRules says when army lists are due, and what one on time earns.
func listRules(r scoring.ListRules) []string {
	return []string{
		when(r.Due != "", "Lists are due by "+r.Due.Words()+"."),
		when(r.Bonus > 0, fmt.Sprintf("A list on time earns %d TP.", r.Bonus)),
	}
}

// listLink gives the link to a list, unless the export is public and the event collects lists and keeps them hidden.
func (j *job) listLink(link string) string {
	if link == "" || j.request.Private || j.event.Settings.Lists.Revealed || !paperwork.UsesLists(j.event) {
		return link
	}
	j.warn("Links to army lists are left out until the lists are revealed.")
	return ""
}
