//go:build web

// Command web serves a folder on the loopback address. cmd/web.sh runs it on the site that it has built.
// The tag keeps it out of "go install ./cmd/...", and its slow test out of "go test ./...".
package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("Usage: web FOLDER PORT")
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+os.Args[2])
	if err != nil {
		log.Fatalf("%v. Give another port, as in: cmd/web.sh 8081", err)
	}
	fmt.Printf("Slidewise is at http://%s/ until you press Ctrl+C.\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.FileServer(http.Dir(os.Args[1]))))
}
