package web

import (
	"fmt"
	"hash/crc32"
	"net/http"

	"muster/app/internal/view"
	"muster/internal/logo"
)

// logoSide is twice the size that the masthead shows, and small enough to keep a first page light.
const logoSide = 96

func showLogo(v *visit) error {
	if v.hall.Occasion.Logo == "" {
		return errNoSuchPage
	}
	picture, err := logo.Picture(v.hall.Occasion.Logo)
	if err != nil {
		return err
	}
	file, err := logo.JPEG(picture, logoSide)
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Type", "image/jpeg")
	v.w.Header().Set("Cache-Control", "max-age=604800")
	v.w.WriteHeader(http.StatusOK)
	_, _ = v.w.Write(file) // A phone that has gone cannot be told.
	return nil
}

// logoPath changes with the logo, so a phone may keep what it has fetched. It is empty when there is none.
func logoPath(o view.Occasion) string {
	if o.Logo == "" {
		return ""
	}
	return fmt.Sprintf("/logo?v=%08x", crc32.ChecksumIEEE([]byte(o.Logo)))
}

func showList(v *visit) error {
	player, found := v.hall.Player(view.PlayerID(v.number("id")))
	if !found || len(player.Lists) == 0 || player.Lists[0].Player != player.ID {
		return errNoSuchPage
	}
	return draw(v, page{template: "army list", title: "Army list", tab: standingsTab}, player.Lists[0])
}

func showOwnList(v *visit) error {
	own := view.OwnListOf(v.snapshot, v.holder.Player)
	if own == nil {
		return errNoSuchPage
	}
	return draw(v, page{template: "own list", title: "Your army list", tab: homeTab}, own)
}

func sendList(v *visit) error {
	if err := v.server.desk.SendList(v.holder.Code, v.last("list")); err != nil {
		return err
	}
	return v.goTo("")
}
