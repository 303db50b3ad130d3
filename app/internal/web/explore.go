package web

import (
	"fmt"
	"strconv"

	"muster/app/internal/desk"
	"muster/internal/say"
	"muster/internal/sequel"
)

type explorationPage struct {
	desk.Exploration
	Found bool
	// Boxes numbers the dice that are asked for.
	Boxes []int
}

func showExploration(v *visit) error {
	var p explorationPage
	p.Exploration, p.Found = v.snapshot.Exploration(v.holder.Player)
	for i := range p.Dice {
		p.Boxes = append(p.Boxes, i+1)
	}
	return draw(v, page{template: "explore", title: "Exploration", tab: homeTab}, p)
}

func sendExploration(v *visit) error {
	r := sequel.Response{Stamp: v.last("asked"), Choice: v.last("choice")}
	// The desk refuses a page that is out of date, whatever is on it.
	if asked, _ := v.snapshot.Exploration(v.holder.Player); asked.Stamp != "" && asked.Stamp == r.Stamp {
		for i := range asked.Dice {
			die, err := strconv.Atoi(v.last(fmt.Sprint("die", i+1)))
			if err != nil {
				return say.New(desk.FaultySlip, say.Subject{}, "Give every die, from 1 to 6.")
			}
			r.Dice = append(r.Dice, die)
		}
		if asked.Dice == 0 && asked.Options == nil {
			var err error
			if r.Gold, err = strconv.Atoi(v.last("gold")); err != nil {
				return say.New(desk.FaultySlip, say.Subject{}, "Give the cost as a whole number, or 0 if it is free.")
			}
		}
	}
	if err := v.server.desk.SendExploration(v.holder.Code, r); err != nil {
		return err
	}
	return v.goTo("/explore")
}
