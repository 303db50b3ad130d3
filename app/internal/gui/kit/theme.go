// Package kit is what every screen of the window is built from: the theme, a
// few widgets that work by keyboard, layouts and dialogs. It knows nothing of events.
package kit

import (
	_ "embed"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed icon.svg
var iconSVG []byte

// Icon is Muster's icon.
var Icon = fyne.NewStaticResource("muster.svg", iconSVG)

// Tone is a colour of the theme. The zero Tone is the usual ink.
type Tone = fyne.ThemeColorName

// The tones beyond Fyne's own.
const (
	Ink     Tone = theme.ColorNameForeground
	Muted   Tone = "muted"
	Good    Tone = theme.ColorNameSuccess
	Warn    Tone = theme.ColorNameWarning
	Bad     Tone = theme.ColorNameError
	Accent  Tone = theme.ColorNamePrimary
	Gold    Tone = "gold"
	Silver  Tone = "silver"
	Bronze  Tone = "bronze"
	Paper   Tone = theme.ColorNameBackground
	Wash    Tone = "wash"
	Rule    Tone = theme.ColorNameSeparator
	Rail    Tone = "rail"
	RailInk Tone = "railInk"
	Felt    Tone = "felt"
	// Amber is the wash behind a warning.
	Amber Tone = "amber"
	// ring marks the focus on the accent colour.
	ring Tone = "ring"
)

// Distinct is one of six colours that stand apart, counted from 1, or a grey for 0.
// The set is Okabe and Ito's, which colour-blind people can tell apart.
func Distinct(n int) Tone {
	return [...]Tone{Muted, "distinct1", "distinct2", "distinct3", "distinct4", "distinct5", "distinct6"}[n]
}

// Sizes of text beyond the usual one.
const (
	Small   = theme.SizeNameCaptionText
	Large   = theme.SizeNameSubHeadingText
	Heading = theme.SizeNameHeadingText
)

// palette has each tone's light and dark value, as 0xRRGGBBAA.
var palette = map[Tone][2]uint32{
	Ink: {0x1B2233FF, 0xE8EBF2FF}, Muted: {0x5F6880FF, 0x9AA3B8FF}, Accent: {0x2B3F73FF, 0xE0A030FF},
	Gold: {0xE0A030FF, 0xE0A030FF}, Silver: {0xC9CED9FF, 0xB4BBCAFF}, Bronze: {0xD9A77FFF, 0xC99468FF},
	Good: {0x1B7A4BFF, 0x5CCB94FF}, Warn: {0x96600AFF, 0xF0C060FF}, Bad: {0xB92030FF, 0xFF8088FF},
	Amber: {0xFCF1D8FF, 0x3A3220FF},
	Paper: {0xFFFFFFFF, 0x1D2331FF}, Wash: {0xF3F5F9FF, 0x252C3DFF}, Rule: {0xDDE1EAFF, 0x323A4EFF},
	Felt: {0xE3EAD9FF, 0x27332BFF},
	ring: {0xE0A030FF, 0xFFFFFFFF}, Rail: {0x1F2A44FF, 0x0D111BFF}, RailInk: {0xDFE4F0FF, 0xDFE4F0FF},
	"distinct1": {0x0072B2FF, 0x56B4E9FF}, "distinct2": {0xC45500FF, 0xF5925AFF}, "distinct3": {0x008060FF, 0x3CC9A0FF},
	"distinct4": {0xA84C80FF, 0xE09CC2FF}, "distinct5": {0x857400FF, 0xF0E442FF}, "distinct6": {0x444B5CFF, 0xC5CAD6FF},
	theme.ColorNameButton:              {0xE8EBF3FF, 0x313950FF},
	theme.ColorNameDisabledButton:      {0xF3F5F9FF, 0x232939FF},
	theme.ColorNameDisabled:            {0x8C93A6FF, 0x737C92FF},
	theme.ColorNameForegroundOnPrimary: {0xFFFFFFFF, 0x171C2AFF},
	theme.ColorNameForegroundOnError:   {0xFFFFFFFF, 0x171C2AFF},
	theme.ColorNameInputBackground:     {0xF6F7FBFF, 0x161B28FF},
	theme.ColorNameInputBorder:         {0xC2C8D6FF, 0x465069FF},
	theme.ColorNamePlaceHolder:         {0x7C849AFF, 0x7F889EFF},
	theme.ColorNameFocus:               {0xF7DFA8FF, 0x4A5A8CFF},
	theme.ColorNameSelection:           {0xD9E1F5FF, 0x37436AFF},
	theme.ColorNameMenuBackground:      {0xFFFFFFFF, 0x252C3DFF},
	theme.ColorNameOverlayBackground:   {0xFFFFFFFF, 0x1D2331FF},
	theme.ColorNameHyperlink:           {0x2B3F73FF, 0xE0A030FF},
	theme.ColorNameScrollBar:           {0x5F688099, 0x9AA3B899},
}

// Shade is a choice of light or dark.
type Shade string

// The shades.
const (
	AsSystem Shade = ""
	Light    Shade = "light"
	Dark     Shade = "dark"
)

// Theme is Muster's look.
type Theme struct {
	Shade Shade
	// Zoom multiplies the size of text. 0 means 1.
	Zoom float32
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.Shade == Dark || t.Shade == AsSystem && variant == theme.VariantDark
	side, variant := 0, theme.VariantLight
	if dark {
		side, variant = 1, theme.VariantDark
	}
	if values, ours := palette[name]; ours {
		v := values[side]
		return color.NRGBA{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}
	}
	return theme.DefaultTheme().Color(name, variant)
}

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

const usualText = 14

var textSizes = map[fyne.ThemeSizeName]float32{theme.SizeNameText: usualText, Small: 12, Large: 17, Heading: 22}

// Size implements fyne.Theme.
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, isText := textSizes[name]; isText && t.Zoom > 0 {
		return size * t.Zoom
	} else if isText {
		return size
	}
	switch name {
	case theme.SizeNameInnerPadding:
		return 7
	case theme.SizeNameInputRadius, theme.SizeNameSelectionRadius:
		return 6
	case theme.SizeNameModalBlurRadius:
		return 0 // A blur is slow without a graphics card, and hides what the question is about.
	}
	return theme.DefaultTheme().Size(name)
}

// Scaled gives a length that grows with the text size setting.
func Scaled(length float32) float32 { return length * theme.TextSize() / usualText }

// Colour gives a tone in the current theme.
func Colour(tone Tone) color.Color {
	if tone == "" {
		tone = Ink
	}
	return theme.Color(tone)
}

// Tint gives a tone that lets what is behind it show through.
func Tint(tone Tone, opacity uint8) color.Color {
	c, _ := color.NRGBAModel.Convert(Colour(tone)).(color.NRGBA)
	c.A = opacity
	return c
}
