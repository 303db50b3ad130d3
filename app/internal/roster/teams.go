package roster

import "cmp"

// followHandNames puts newcomers into a team that the organiser has renamed since the sheet was last imported.
func followHandNames(people []*person, known []Known) {
	inUse, votes := map[string]bool{}, map[[2]string]int{}
	now := map[string]string{}
	for _, k := range known {
		inUse[spellingKey(k.Now.Team)] = true
		if was := spellingKey(k.Imported.Team); was != "" && k.Now.Team != "" {
			votes[[2]string{was, k.Now.Team}]++
			if votes[[2]string{was, k.Now.Team}] > votes[[2]string{was, now[was]}] {
				now[was] = k.Now.Team
			}
		}
	}
	for _, p := range people {
		if team := &p.step.Entry.Team; !inUse[spellingKey(*team)] {
			*team = cmp.Or(now[spellingKey(*team)], *team)
		}
	}
}

// settleTeams keeps those who have played in their teams, and gives the teams that only change their names.
func settleTeams(people []*person, known []Known) map[string]string {
	renamed := renamedTeams(people, known)
	for _, p := range people {
		entry := &p.step.Entry
		if k := p.known; k != nil && k.Played && entry.Team != cmp.Or(renamed[k.Now.Team], k.Now.Team) {
			p.step.say("Has already played, and so cannot change teams.")
			entry.Team, entry.Post = cmp.Or(renamed[k.Now.Team], k.Now.Team), k.Now.Post
		}
		if entry.Team == "" {
			entry.Post = ""
			p.step.say("Is in no team.")
		}
	}
	return renamed
}

// renamedTeams finds the teams in which nobody stays, and of which most go together to one that is new.
func renamedTeams(people []*person, known []Known) map[string]string {
	exists, size := map[string]bool{"": true}, map[string]int{}
	for _, k := range known {
		exists[k.Now.Team] = true
		size[k.Now.Team]++
	}
	stays, moves := map[string]bool{"": true}, map[[2]string]int{}
	for _, p := range people {
		stays[p.step.Entry.Team] = true
	}
	var renamed map[string]string
	for _, p := range people {
		if p.known == nil {
			continue
		}
		from, to := p.known.Now.Team, p.step.Entry.Team
		moves[[2]string{from, to}]++
		if !stays[from] && !exists[to] && 2*moves[[2]string{from, to}] > size[from] {
			if renamed == nil {
				renamed = map[string]string{}
			}
			renamed[from], exists[to] = to, true
		}
	}
	return renamed
}
