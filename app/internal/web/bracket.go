package web

import (
	"html/template"

	"muster/internal/bracket"
)

// stageWidth is the room for each stage. Two shrink to fit the narrowest phone, and more than two scroll.
const stageWidth = 165

type bracketPage struct {
	bracket.Chart
	Picture template.HTML
}

func showBracket(v *visit) (err error) {
	p := bracketPage{Chart: v.hall.Bracket()}
	if p.Picture, err = p.SVG(stageWidth * float64(max(len(p.Columns), 2))); err != nil {
		return err
	}
	return draw(v, page{template: "bracket", title: "Bracket", tab: standingsTab}, p)
}
