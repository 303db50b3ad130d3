package desk

import (
	"maps"
	"slices"

	"muster/internal/say"
	"muster/scoring"
)

// HostAt gives whoever is to run a table of a new round: the one named in the draft, or else the one who last ran it.
func (d Draft) HostAt(table int) string {
	if name, named := d.hosts[table]; named || table == 0 {
		return name
	}
	for _, round := range slices.Backward(d.event.Rounds[:min(d.Number-1, len(d.event.Rounds))]) {
		if i := slices.IndexFunc(round.Tables, func(t scoring.Table) bool { return t.Number == table }); i >= 0 {
			return round.Tables[i].Host
		}
	}
	return ""
}

// NameHost names whoever is to run a table of a new round. They stay at it, whoever comes to sit there.
func (d Draft) NameHost(table int, name string) (Draft, error) {
	if _, err := d.Table(table); err != nil {
		return d, err
	}
	name = say.Tidy(name)
	if err := checkLength("The name", name, longestName); err != nil {
		return d, err
	}
	hosts := map[int]string{}
	maps.Copy(hosts, d.hosts)
	hosts[table] = name
	d.hosts = hosts
	return d, nil
}
