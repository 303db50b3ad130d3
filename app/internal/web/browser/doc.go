// Package browser tests the phones' pages in Chromium. With MUSTER_SHOTS set to a folder, it saves a picture of each.
package browser
