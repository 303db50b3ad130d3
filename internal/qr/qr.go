// Package qr gives the pictures of QR codes.
package qr

import (
	"image"
	"image/color"
	"image/draw"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// quiet is the white margin that a reader needs, in modules.
const quiet = 4

// Picture gives a code with one pixel for each module, black on white, with its margin.
func Picture(text string) (*image.Gray, error) {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return nil, err
	}
	side := code.Bounds().Dx() + 2*quiet
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(picture, code.Bounds().Add(image.Pt(quiet, quiet)), code, image.Point{}, draw.Src)
	return picture, nil
}

var escaped = strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, ":", `\:`, `"`, `\"`)

// Wifi gives the text of a code that joins a network. With no password the network is open.
func Wifi(name, password string) string {
	if password == "" {
		return "WIFI:T:nopass;S:" + escaped.Replace(name) + ";;"
	}
	return "WIFI:T:WPA;S:" + escaped.Replace(name) + ";P:" + escaped.Replace(password) + ";;"
}
