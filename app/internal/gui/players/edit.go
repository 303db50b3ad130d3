package players

import (
	"strconv"

	"muster/app/internal/desk"
	"muster/scoring"
)

// The boxes of a card. On a pair's, nameBox and factionBox are those of its first person.
const (
	nameBox = iota
	clubBox
	factionBox
	emailBox
	alliesBox
	listBox
	tableBox
	partnerBox
	partnerFactionBox
	pairNameBox
	boxCount
)

// values is all that a card's controls hold.
type values struct {
	texts  [boxCount]string
	ringer bool
}

func valuesOf(e *scoring.Event, p scoring.Player) values {
	v := values{ringer: p.Spare, texts: [boxCount]string{
		nameBox: p.Name, clubBox: p.Club, factionBox: p.Faction, emailBox: p.Email, alliesBox: p.Allies, listBox: p.ListLink,
	}}
	if e.Settings.Doubles {
		pair := e.PairOf(p.ID)
		v.texts[nameBox], v.texts[factionBox] = pair[0].Name, pair[0].Faction
		v.texts[partnerBox], v.texts[partnerFactionBox] = pair[1].Name, pair[1].Faction
		v.texts[pairNameBox] = desk.OwnName(e, &p)
	}
	if p.FixedTable != 0 {
		v.texts[tableBox] = strconv.Itoa(p.FixedTable)
	}
	return v
}

func (v values) details() scoring.Details {
	return scoring.Details{
		Name: v.texts[nameBox], Club: v.texts[clubBox], Faction: v.texts[factionBox],
		Email: v.texts[emailBox], Allies: v.texts[alliesBox], ListLink: v.texts[listBox],
	}
}

// action saves the values as those of an entry, or for the id 0 adds one.
func (v values) action(e *scoring.Event, id scoring.PlayerID, table int) desk.Action {
	details := v.details()
	if !e.Settings.Doubles {
		if id == 0 {
			return desk.AddPlayer(details, v.ringer)
		}
		return desk.EditPlayer(id, details, table, v.ringer)
	}
	pair := scoring.Pair{
		{Name: v.texts[nameBox], Faction: v.texts[factionBox]},
		{Name: v.texts[partnerBox], Faction: v.texts[partnerFactionBox]},
	}
	details.Name = v.texts[pairNameBox]
	if id == 0 {
		return desk.AddPair(details, pair, v.ringer)
	}
	return desk.EditPair(id, details, pair, table, v.ringer)
}

// edit is what has been typed over a player's saved values.
type edit struct{ saved, typed values }

// over gives the player as they now are, with the boxes that the typist changed left as they were typed.
func (e edit) over(now values) values {
	for box, text := range e.typed.texts {
		if text != e.saved.texts[box] {
			now.texts[box] = text
		}
	}
	if e.typed.ringer != e.saved.ringer {
		now.ringer = e.typed.ringer
	}
	return now
}
