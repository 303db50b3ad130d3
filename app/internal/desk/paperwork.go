package desk

import (
	"muster/app/internal/armylist"
	"muster/internal/paperwork"
	"muster/internal/say"
	"muster/scoring"
)

// Today is the day by the desk's clock.
func (d *Desk) Today() scoring.Day { return scoring.DayOf(d.Now()) }

// onPaperwork makes an action that changes the paperwork of the player whose name edit is given.
func onPaperwork(id scoring.PlayerID, edit func(p *scoring.Paperwork, name string) (string, error)) Action {
	return onPlayer(id, func(e *scoring.Event, player *scoring.Player) (string, error) {
		p := paperwork.Of(e, id)
		words, err := edit(&p, player.Name)
		paperwork.Set(e, p)
		return words, err
	})
}

// SetTeamPaid marks all of a team's players as paid.
func SetTeamPaid(id scoring.TeamID) Action {
	return onTeam(id, func(e *scoring.Event, team *scoring.Team) (string, error) {
		for _, place := range e.Squads {
			if place.Team != id {
				continue
			}
			if _, err := SetPaid(place.Player, true).edit(e); err != nil {
				return "", err
			}
		}
		return "Marked all of " + team.Name + " as paid", nil
	})
}

// SetPaid marks a player as paid, or takes the mark back.
func SetPaid(id scoring.PlayerID, paid bool) Action {
	return onPaperwork(id, func(p *scoring.Paperwork, name string) (string, error) {
		p.Paid = paid
		if paid {
			return "Marked " + name + " as paid", nil
		}
		return "Marked " + name + " as not paid", nil
	})
}

// SetList records a list and the day that it came. One on paper has no text. A changed list is no longer checked.
func SetList(id scoring.PlayerID, text string, received scoring.Day) Action {
	text = armylist.Tidy(text)
	return onPaperwork(id, func(p *scoring.Paperwork, name string) (string, error) {
		if received == "" {
			return "", refuse(Unreadable, "Give the day that the list came, written like 2027-03-06.")
		}
		p.List, p.Received, p.Checked = text, received, p.Checked && p.List == text
		return "Recorded " + name + "'s list, received " + received.Words(), nil
	})
}

// ImportLists records the files that have an owner. A list that has not changed keeps its day.
func ImportLists(files []armylist.File, received scoring.Day) Action {
	return action(func(e *scoring.Event) (string, error) {
		texts, owners := map[scoring.PlayerID]string{}, []scoring.PlayerID{}
		for _, f := range files {
			switch p := e.Player(f.Player); {
			case f.Player == 0:
			case p == nil || p.Name != f.Owner:
				return "", errGone
			case texts[f.Player] != "":
				texts[f.Player] += "\n\n" + f.Text
			default:
				texts[f.Player], owners = f.Text, append(owners, f.Player)
			}
		}
		if len(owners) == 0 {
			return "", refuse(Unreadable, "No file there is a list that is named after a player, as in Ada Alder.txt.")
		}
		changed := 0
		for _, id := range owners {
			if paperwork.Of(e, id).List == texts[id] {
				continue
			}
			if _, err := SetList(id, texts[id], received).edit(e); err != nil {
				return "", err
			}
			changed++
		}
		return "Imported " + say.Count(changed, "army list", "army lists"), nil
	})
}

// RemoveList forgets a player's list.
func RemoveList(id scoring.PlayerID) Action {
	return onPaperwork(id, func(p *scoring.Paperwork, name string) (string, error) {
		*p = scoring.Paperwork{Player: id, Paid: p.Paid}
		return "Removed " + name + "'s list", nil
	})
}

// CheckList marks a player's list as checked, or takes the mark back.
func CheckList(id scoring.PlayerID, checked bool) Action {
	return onPaperwork(id, func(p *scoring.Paperwork, name string) (string, error) {
		if !p.HasList() {
			return "", say.New(WrongStatus, aboutPlayers(id), "%s has not sent a list.", name)
		}
		p.Checked = checked
		if checked {
			return "Marked " + name + "'s list as checked", nil
		}
		return "Marked " + name + "'s list as not checked", nil
	})
}

// RevealLists lets anyone read the lists, or hides them again.
func RevealLists(revealed bool) Action {
	return action(func(e *scoring.Event) (string, error) {
		e.Settings.Lists.Revealed = revealed
		if revealed {
			return "Revealed the army lists", nil
		}
		return "Hid the army lists", nil
	})
}

// RevealsLists reports whether publishing the next round will reveal the lists.
func RevealsLists(e *scoring.Event) bool {
	return e.Settings.Lists.WithRound1 && !e.Settings.Lists.Revealed && len(e.Rounds) == 0
}

// Owing has those who have not paid and those who have sent no list. Each is nil in an event that does not use it.
type Owing struct{ Fee, List map[scoring.PlayerID]bool }

// OwingIn leaves out the ringer, and anyone who has dropped.
func OwingIn(e *scoring.Event) Owing {
	owing := func(used bool, done func(scoring.Paperwork) bool) map[scoring.PlayerID]bool {
		if !used {
			return nil
		}
		who := map[scoring.PlayerID]bool{}
		for _, p := range e.Players {
			if !p.Spare && p.Status != scoring.Dropped {
				who[p.ID] = true
			}
		}
		for _, p := range e.Paperwork {
			if done(p) {
				delete(who, p.Player)
			}
		}
		return who
	}
	return Owing{
		Fee:  owing(paperwork.UsesFees(e), func(p scoring.Paperwork) bool { return p.Paid }),
		List: owing(paperwork.UsesLists(e), scoring.Paperwork.HasList),
	}
}

// Words says what a player owes, as in "not paid, no list". It is empty when that is nothing.
func (o Owing) Words(id scoring.PlayerID) string {
	switch {
	case o.Fee[id] && o.List[id]:
		return "not paid, no list"
	case o.Fee[id]:
		return "not paid"
	case o.List[id]:
		return "no list"
	}
	return ""
}

// WaitingList gives the list that a player has sent from their phone, while the desk has not accepted it.
func (s *Snapshot) WaitingList(id scoring.PlayerID) (Errand, bool) {
	e, sent := s.Errand(ListErrand, id)
	return e, sent && e.Responses != paperwork.Of(s.Event, id).List
}

// MaySendList says why a player's phone cannot send a list, or gives nil.
func (s *Snapshot) MaySendList(id scoring.PlayerID) error {
	_, waits := s.WaitingList(id)
	switch {
	case !paperwork.UsesLists(s.Event):
		return refuse(Stale, "This event does not collect army lists.")
	case s.Locked:
		return errClosed
	case s.Settings.Lists.Revealed && (waits || paperwork.Of(s.Event, id).HasList()):
		return refuse(Stale, "The lists have been revealed, so only the organiser can change yours.")
	}
	return nil
}

// SendList files a player's own list. It counts as received on the day that it was first sent.
func (d *Desk) SendList(code, text string) error {
	s, err := d.Snapshot()
	if err != nil {
		return err
	}
	holder, known := s.Holder(code)
	if !known {
		return errNoSuchCode
	}
	sent := Errand{Kind: ListErrand, Responses: armylist.Tidy(text), Day: d.Today()}
	if earlier, waits := s.WaitingList(holder.Player); waits && earlier.Responses == sent.Responses {
		return nil
	}
	if err := s.MaySendList(holder.Player); err != nil {
		return err
	}
	return d.sendErrand(code, sent)
}

func (e Errand) listFault() error {
	switch {
	case e.Responses == "":
		return refuse(FaultySlip, "The list is empty. Paste it into the box.")
	case len(e.Responses) > scoring.MaxList:
		return refuse(TooLong, "The list is over %d kB, which is the most.", scoring.MaxList/1000)
	}
	return nil
}
