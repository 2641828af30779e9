// Package platform holds what differs between a desktop and a browser.
// Each name is declared twice: in desktop.go, which says what it is for, and in a file for the browser.
package platform
