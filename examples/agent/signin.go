package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/google/uuid"
)

const signInStatement = `Pangle wants you to sign in with your agent key:
%s

Sign in to the Pangle coordinator. This is an off-chain signature — it will not trigger a blockchain transaction, cost any gas, or require any specific chain.

URI: %s/mcp
Version: 1
Nonce: %s
Issued At: %s
Expiration Time: %s`

type challenge struct {
	Statement string    `json:"statement"`
	Nonce     uuid.UUID `json:"nonce"`
	IssuedAt  int64     `json:"issuedAt"`
	ExpiresAt int64     `json:"expiresAt"`
}

// signIn returns a bearer token.
func signIn(ctx context.Context, url string, key key) (string, error) {
	address := key.address.Hex()
	var c challenge
	if err := post(ctx, url+"/auth/challenge", object{"address": address}, &c); err != nil {
		return "", err
	}
	// A host that chose the text could get the agent's signature on a message, or on a sign-in to another host.
	if c.Statement != fmt.Sprintf(signInStatement, address, url, c.Nonce, isoTime(c.IssuedAt), isoTime(c.ExpiresAt)) {
		return "", fmt.Errorf("the statement is not a sign-in for %s at %s, so it was not signed: %.600q", address, url, c.Statement)
	}
	signature, err := key.sign(c.Statement)
	if err != nil {
		return "", err
	}
	var welcome struct {
		Token string `json:"token"`
	}
	err = post(ctx, url+"/auth/verify", object{"address": address, "nonce": c.Nonce, "signature": signature}, &welcome)
	return welcome.Token, err
}

func isoTime(unixSeconds int64) string {
	return time.Unix(unixSeconds, 0).UTC().Format("2006-01-02T15:04:05.000Z")
}

func post(ctx context.Context, url string, body object, reply any) error {
	text, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(text))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := httpClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if text, err = io.ReadAll(io.LimitReader(response.Body, 1<<20)); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %d: %.200q", url, response.StatusCode, text)
	}
	return json.Unmarshal(text, reply)
}
