# Generated from the routes and models by `make openapi`. Edit those, not this.
openapi: 3.1.0
info:
  title: naisho
  version: '1'
  summary: An API for hidden-information party games
  description: |
    A **game** is a rule set, and a **match** is one play of it. A **commit** is one accepted command with the events that
    it caused; `version` counts a match's commits, from 1. Cards count from 0, and times are RFC 3339 in UTC.

    A **room** is a group's lasting place, with one current match and a score sheet. Create or join a match or a room to
    get a **ticket**. With its token, read your **view**, and post one of the view's `legal_actions`. Only `you`, `secret`
    and `legal_actions` depend on who asks.

    Answers may gain fields, event types and error codes: ignore what you do not know. Requests are strict: an unknown field
    is an error. The examples were recorded from real calls.

    ## Errors

    Every error is `application/problem+json` (RFC 9457) with a stable `code`, and a `detail` that is fit to show to a
    player. A refused command changes nothing. After a 503 or a lost answer the command may have landed: send it again with
    the same `Idempotency-Key`.

    ## Pushes

    `GET /v1/live` gives the address of a WebSocket that tells when a match changes. Send a `DoorbellWatch`. The server
    answers with a `DoorbellRing` or a `DoorbellError`, and sends another after commits. If the watch names `after`, a
    `DoorbellUpdate` comes in place of each `DoorbellRing`, with the view of the watch's `token`, or without one a spectator's.

    ## Webhooks

    `POST /webhooks/line` and `POST /webhooks/slack` are for LINE and Slack to call, where the operator has turned them on.
    They take those platforms' own signed payloads, and answer `signature_invalid` to any other.
  license: {name: MIT, identifier: MIT}
servers:
- {url: ., description: 'Wherever this document is served from, stage included'}
tags:
- {name: Seats, description: 'Opening a match, and getting into one.'}
- {name: Rooms, description: 'A group''s one link, and its score.'}
- {name: Play, description: 'Looking, and acting.'}
- {name: History, description: 'What has happened, for anybody who knows the match''s id.'}
- {name: Server, description: What this server offers.}
paths:
  /v1/health:
    get:
      operationId: get_health
      tags: [Server]
      summary: Says that the server is up. It does not touch the store.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              examples:
                example:
                  value: {status: ok}
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/ready:
    get:
      operationId: get_readiness
      tags: [Server]
      summary: Says whether the store answers, for a monitor or a load balancer. If it does not, the 503 names the cause.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
              examples:
                example:
                  value: {status: ok}
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/games:
    get:
      operationId: list_games
      tags: [Server]
      summary: Lists the games, with their rules and options.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
              examples:
                example:
                  value:
                    games:
                    - id: timebomb
                      title: Time Bomb
                      pitch:
                        en: Cut each other's wires to defuse the bomb. Some of you want it to go off.
                        ja: おたがいの導線を切って爆弾を解除。ただし、爆発させたい人がまぎれています。
                      min_players: 2
                      max_players: 8
                      computers: true
                      latecomers: false
                      moves: [cut]
                      talk: [roles_dealt, wires_dealt, claimed, said]
                      rules:
                        en: ['Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when
                            BOOM is.', 'There is one Defuse for each seat, and just one BOOM. All the other wires are Silence,
                            which does nothing.', 'You know which wires you hold, but not where they lie. Claim what is still
                            face down, or lie.', 'Whoever has the nipper cuts a wire of somebody else, who then takes the
                            nipper.', 'After as many cuts as there are seats, the other wires are shuffled and dealt again.
                            Look again, and claim again.', 'If four rounds end with the bomb still ticking, the Bombers win.',
                          'Role cards that are left over stay unseen, so you may not know how many Bombers there are.', 'With
                            two players, Ota-san takes a third seat and cuts at random.']
                        ja: [役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。, 「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。,
                          自分の導線は、中身はわかっても並び順はわかりません。まだ切られていない導線の中身を宣言しましょう。ウソでもかまいません。, ニッパーを持つ人が、ほかの人の導線を1枚切ります。次は、切られた人の番です。,
                          席の数だけ切ったら、残りをまぜて配り直します。新しい導線を見て、もう一度宣言しましょう。, 4ラウンドで解除できなければ、ボマー団の勝ちです。, 余った役職カードは最後まで伏せたままです。ボマー団が何人いるか、わからないこともあります。,
                          2人のときは「オオタさん」が3つめの席に入り、ランダムに切ります。]
                      rulebook:
                      - text:
                          en: Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when
                            BOOM is.
                          ja: 役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。
                        when: {}
                      - text:
                          en: There is one Defuse for each seat, and just one BOOM. All the other wires are Silence, which
                            does nothing.
                          ja: 「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。
                        when: {}
                      - text:
                          en: You know which wires you hold, but not where they lie. Claim what is still face down, or lie.
                          ja: 自分の導線は、中身はわかっても並び順はわかりません。まだ切られていない導線の中身を宣言しましょう。ウソでもかまいません。
                        when: {}
                      - text:
                          en: Whoever has the nipper cuts a wire of somebody else, who then takes the nipper.
                          ja: ニッパーを持つ人が、ほかの人の導線を1枚切ります。次は、切られた人の番です。
                        when: {}
                      - text:
                          en: After as many cuts as there are seats, the other wires are shuffled and dealt again. Look again,
                            and claim again.
                          ja: 席の数だけ切ったら、残りをまぜて配り直します。新しい導線を見て、もう一度宣言しましょう。
                        when: {}
                      - text:
                          en: If four rounds end with the bomb still ticking, the Bombers win.
                          ja: 4ラウンドで解除できなければ、ボマー団の勝ちです。
                        when:
                          spy: [false]
                      - text:
                          en: If four rounds end with the bomb still ticking, the Spy wins alone. The Bombers win that way
                            only if nobody is the Spy.
                          ja: 4ラウンドで決着しなければ、スパイのひとり勝ちです。スパイがだれにも配られていないときだけ、ボマー団の勝ちになります。
                        when:
                          spy: [true]
                      - text:
                          en: Role cards that are left over stay unseen, so you may not know how many Bombers there are.
                          ja: 余った役職カードは最後まで伏せたままです。ボマー団が何人いるか、わからないこともあります。
                        when: {}
                      - text:
                          en: With two players, Ota-san takes a third seat and cuts at random.
                          ja: 2人のときは「オオタさん」が3つめの席に入り、ランダムに切ります。
                        when:
                          players: [1, 2]
                      briefings:
                      - role: {en: Time Police, ja: タイムポリス}
                        wins: {en: Every Defuse wire is cut., ja: 「解除」がすべて切られる。}
                        loses: {en: 'BOOM is cut, or four rounds run out.', ja: 「BOOM」が切られるか、4ラウンドが終わる。}
                        first:
                          en: Claim how many Defuse wires you hold. On your turn, cut a wire of somebody you believe.
                          ja: 手札の「解除」の枚数を宣言します。自分の番では、信じられる人の導線を切りましょう。
                        when:
                          role: [police]
                      - role: {en: Bomber, ja: ボマー団}
                        wins: {en: 'BOOM is cut, or four rounds run out.', ja: 「BOOM」が切られるか、4ラウンドが終わる。}
                        loses: {en: Every Defuse wire is cut., ja: 「解除」がすべて切られる。}
                        first:
                          en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
                          ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
                        when:
                          role: [bomber]
                          spy: [false]
                      - role: {en: Bomber, ja: ボマー団}
                        wins:
                          en: BOOM is cut. Running out the four rounds wins only if nobody is the Spy.
                          ja: 「BOOM」が切られる。4ラウンドが終わって勝てるのは、スパイがいないときだけ。
                        loses: {en: 'Every Defuse wire is cut, or the Spy wins.', ja: 「解除」がすべて切られるか、スパイが勝つ。}
                        first:
                          en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
                          ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
                        when:
                          role: [bomber]
                      - role: {en: Spy, ja: スパイ}
                        wins: {en: Four rounds run out. You then win alone., ja: 決着しないまま4ラウンドが終わる（ひとり勝ち）。}
                        loses: {en: 'BOOM is cut, or every Defuse wire is.', ja: 「BOOM」が切られるか、「解除」がすべて切られる。}
                        first:
                          en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
                          ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
                        when:
                          role: [spy]
                      phrases:
                      - {en: Trust me!, ja: 信じて！}
                      - {en: Suspicious…, ja: あやしい}
                      - {en: Cut mine!, ja: こっちを切って！}
                      - {en: Don't cut mine!, ja: こっちは切らないで！}
                      options_schema:
                        additionalProperties: false
                        properties:
                          turn_seconds:
                            anyOf:
                            - {maximum: 604800, minimum: 10, type: integer}
                            - {type: 'null'}
                            default: null
                            title: Clock
                            description: Seconds for a turn. After that, any player may move the match on.
                            x-in-play: true
                            x-clock: true
                          spy:
                            default: false
                            title: Add the Spy
                            type: boolean
                            description: Wins alone if four rounds run out. Needs four players.
                        title: TimeBombOptionsInput
                        type: object
                    - id: wordwolf
                      title: Word Wolf
                      pitch:
                        en: One of you has a slightly different word, and does not know it. Talk, and find out who.
                        ja: ひとりだけ、少し違うお題の人がいます。本人も知りません。おしゃべりで見つけ出そう。
                      min_players: 3
                      max_players: 12
                      computers: false
                      latecomers: false
                      moves: [vote, answer]
                      talk: [words_dealt, voted, runoff_began, comeback_began, answered, said]
                      rules:
                        en: ['Everybody is given a word. Most have the same one, but the wolves have another that is much
                            like it.', 'Nobody is told which they are. Talk about your word without saying it, and work out
                            who differs. It may be you!', 'Vote in secret for somebody else, at any time. You may change your
                            vote until everybody has voted.', 'Whoever has the most votes is accused. A tie is run off once.
                            Accusing a citizen, or tying again, lets the wolves win.', 'An accused wolf has one try at the
                            citizens'' word. If it is right, the wolves win after all. If not, the citizens win.']
                        ja: [全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。, 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！,
                          話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。, いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。,
                          追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。]
                      rulebook:
                      - text:
                          en: Everybody is given a word. Most have the same one, but the wolves have another that is much
                            like it.
                          ja: 全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。
                        when: {}
                      - text:
                          en: Nobody is told which they are. Talk about your word without saying it, and work out who differs.
                            It may be you!
                          ja: 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！
                        when: {}
                      - text:
                          en: Vote in secret for somebody else, at any time. You may change your vote until everybody has
                            voted.
                          ja: 話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。
                        when: {}
                      - text:
                          en: Whoever has the most votes is accused. A tie is run off once. Accusing a citizen, or tying again,
                            lets the wolves win.
                          ja: いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。
                        when: {}
                      - text:
                          en: An accused wolf has one try at the citizens' word. If it is right, the wolves win after all.
                            If not, the citizens win.
                          ja: 追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。
                        when: {}
                      briefings:
                      - role: {en: 'Citizen or wolf? Not even you know', ja: 市民かウルフか、自分にもわかりません}
                        wins:
                          en: As a citizen, a wolf gets the most votes. As a wolf, you escape, or are caught and name the
                            citizens' word.
                          ja: 市民なら、ウルフを最多票にする。ウルフなら、逃げきるか、見つかっても市民のお題を当てる。
                        loses:
                          en: As a citizen, the wolves escape or name your word. As a wolf, you are caught and miss it.
                          ja: 市民なら、ウルフに逃げられるか、お題を当てられる。ウルフなら、見つかって、お題も当てられない。
                        first:
                          en: Talk about your word without saying it. Then vote for whoever seems to have another.
                          ja: お題そのものは言わずに話し合い、お題が違いそうな人に投票しましょう。
                        when: {}
                      phrases:
                      - {en: Same here!, ja: わかる！}
                      - {en: 'Wait, what?', ja: えっ？}
                      - {en: Suspicious…, ja: あやしい}
                      options_schema:
                        additionalProperties: false
                        properties:
                          language:
                            default: ja
                            enum: [ja, en]
                            title: Words
                            type: string
                            description: The language of the words.
                            x-labels: {ja: Japanese, en: English}
                          wolves:
                            default: 1
                            maximum: 5
                            minimum: 1
                            title: Wolves
                            type: integer
                            description: There must be more citizens than wolves.
                          talk_seconds:
                            anyOf:
                            - {maximum: 1800, minimum: 30, type: integer}
                            - {type: 'null'}
                            default: 180
                            title: Time to talk
                            description: Seconds for the talk. After that, any player may close the ballot. A run-off and
                              a comeback have 60.
                            x-in-play: true
                            x-clock: true
                        title: WordWolfOptionsInput
                        type: object
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/live:
    get:
      operationId: get_doorbell
      tags: [Server]
      summary: Says where the socket is, on which the server pushes news of matches.
      description: |-
        Connect and send `{"watch": "<match id>", "after": <version>, "token": "<token>"}`, again every five minutes. The
        server sends `{"match_id", "version", "view"}` in reply and after commits, or `{"error": "<code>"}`. Without
        `after`, or if it would be too large, there is no `view`: fetch it when that version is newer than yours. Messages
        may be lost, repeated or out of order, so watch again after 90 quiet seconds.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Doorbell'
              examples:
                example:
                  value: {url: 'wss://live.example.com/api'}
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches:
    post:
      operationId: create_match
      tags: [Seats]
      summary: Opens a lobby, with the caller as its host.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            examples:
              codenames:
                value:
                  game: codenames
                  name: Aki
                  options: {turn_seconds: 120}
              timebomb:
                value:
                  game: timebomb
                  name: Aki
                  options: {turn_seconds: 120}
              duet:
                value:
                  game: duet
                  name: Aki
                  options: {turn_seconds: 120}
              wordwolf:
                value:
                  game: wordwolf
                  name: Aki
                  options: {talk_seconds: 120}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: C6370TQXF24B
                    room_id: null
                    player_id: p1
                    request_id: null
                    token: <token>
                    view:
                      match_id: C6370TQXF24B
                      game: wordwolf
                      status: lobby
                      version: 1
                      step: 0
                      options: {language: en, wolves: 1, talk_seconds: 120}
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:05:36Z'
                      requests: []
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T11:05:36Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: p1
                      secret: null
                      legal_actions:
                      - type: rename
                        needs: [name]
                        fields:
                          name: {type: string, minLength: 1, maxLength: 32}
                        step: 0
                      - {type: leave, step: 0}
                      - type: configure
                        needs: [options]
                        step: 0
                      - {type: abort, step: 0}
                      - {type: lock, step: 0}
                      - type: say
                        needs: [message]
                        fields:
                          message: {type: string, minLength: 1, maxLength: 200}
                        step: 0
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          $ref: '#/components/responses/TokenRevokedProblem'
        '403':
          $ref: '#/components/responses/PassphraseRequiredProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/players:
    post:
      operationId: join_match
      tags: [Seats]
      summary: Joins a lobby. A token of the match before, sent as `Authorization`, passes a lock. Any other is ignored.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              example:
                value: {name: Ben}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: 0WEJGEN6W7YF
                    room_id: 4MTQPE2VN5S4
                    player_id: p2
                    request_id: null
                    token: <token>
                    view:
                      match_id: 0WEJGEN6W7YF
                      game: codenames
                      status: lobby
                      version: 2
                      step: 0
                      options:
                        turn_seconds: 120
                        mode: auto
                        language: en
                        words: null
                        extra_words: null
                        clue_check: refuse
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:28:57Z'
                      - id: p2
                        name: Ben
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:29:00Z'
                      requests: []
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T11:28:57Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: p2
                      secret: null
                      legal_actions:
                      - {type: sit, team: red, role: spymaster, step: 0}
                      - {type: sit, team: red, role: operative, step: 0}
                      - {type: sit, team: red, role: null, step: 0}
                      - {type: sit, team: blue, role: spymaster, step: 0}
                      - {type: sit, team: blue, role: operative, step: 0}
                      - {type: sit, team: blue, role: null, step: 0}
                      - {type: sit, team: null, role: spymaster, step: 0}
                      - {type: sit, team: null, role: operative, step: 0}
                      - {type: sit, team: null, role: null, step: 0}
                      - type: rename
                        needs: [name]
                        fields:
                          name: {type: string, minLength: 1, maxLength: 32}
                        step: 0
                      - {type: leave, step: 0}
                      - {type: take_host, step: 0}
                      - type: say
                        needs: [message]
                        fields:
                          message: {type: string, minLength: 1, maxLength: 200}
                        step: 0
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          $ref: '#/components/responses/TokenRevokedProblem'
        '403':
          $ref: '#/components/responses/LockedProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '409':
          description: '`wrong_phase`, `match_full`, `name_taken`, `limit_reached`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/MatchFullProblem'
                - $ref: '#/components/schemas/NameTakenProblem'
                - $ref: '#/components/schemas/LimitReachedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    match_full: '#/components/schemas/MatchFullProblem'
                    name_taken: '#/components/schemas/NameTakenProblem'
                    limit_reached: '#/components/schemas/LimitReachedProblem'
              examples:
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                match_full:
                  $ref: '#/components/examples/match_full'
                name_taken:
                  $ref: '#/components/examples/name_taken'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/requests:
    post:
      operationId: request_seat
      tags: [Seats]
      summary: 'Asks for a seat: one''s own after a lost phone, somebody else''s as a substitute, or a new one as a latecomer.'
      description: The ticket's token gives the spectator's view until the request is admitted, and the seat afterwards.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRequest'
            examples:
              example:
                value: {name: Finn, replaces: p2}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: MJ1D23A4K9E5
                    room_id: null
                    player_id: null
                    request_id: r1
                    token: <token>
                    view:
                      match_id: MJ1D23A4K9E5
                      game: timebomb
                      status: lobby
                      version: 7
                      step: 0
                      options: {turn_seconds: 60, spy: false}
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T10:24:54Z'
                      - id: p2
                        name: Ben
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T10:24:51Z'
                      - id: p3
                        name: Chika
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T10:22:45Z'
                      - id: p4
                        name: Dan
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T10:22:45Z'
                      requests:
                      - id: r1
                        name: Finn
                        replaces: p2
                        admit_after: '2027-01-09T10:25:24Z'
                        anybody_may_admit_after: null
                        self_admit_after: '2027-01-09T10:25:24Z'
                        computer: false
                        bot: false
                        by: null
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T10:22:42Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: null
                      secret: null
                      legal_actions: []
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          $ref: '#/components/responses/TokenRevokedProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '409':
          description: '`wrong_phase`, `illegal_move`, `name_taken`, `limit_reached`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/IllegalMoveProblem'
                - $ref: '#/components/schemas/NameTakenProblem'
                - $ref: '#/components/schemas/LimitReachedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    illegal_move: '#/components/schemas/IllegalMoveProblem'
                    name_taken: '#/components/schemas/NameTakenProblem'
                    limit_reached: '#/components/schemas/LimitReachedProblem'
              examples:
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                name_taken:
                  $ref: '#/components/examples/name_taken'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}:
    get:
      operationId: get_view
      tags: [Play]
      summary: Shows the match as the token's seat sees it, or without a token as a spectator does.
      security:
      - token: []
      - {}
      parameters:
      - $ref: '#/components/parameters/match_id'
      - name: changes
        in: query
        description: With `true`, each commit says what each of its events changed on the table. By default `false`.
        required: false
        schema: {type: boolean, default: false}
      - name: screen
        in: query
        description: 'A language. With it, a view has `screen`: the reader''s whole board, ready to draw.'
        required: false
        schema:
          anyOf:
          - enum: [ja, en]
            type: string
          - {type: 'null'}
      - name: after
        in: query
        description: 'A version. With it, the view has `commits`: the public commits after that one.'
        required: false
        schema:
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                codenames:
                  value:
                    match_id: S7XFZEKQ2CKR
                    game: codenames
                    status: playing
                    version: 6
                    step: 1
                    options:
                      turn_seconds: 120
                      mode: auto
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {team: blue, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {team: blue, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p2]
                    deadline: '2027-01-09T10:05:12Z'
                    paused: null
                    abandon_after: '2027-01-09T11:05:12Z'
                    expires: '2028-01-09T10:03:03Z'
                    rematch: false
                    table:
                      mode: teams
                      cards:
                      - {word: BELT, identity: null}
                      - {word: SEAL, identity: null}
                      - {word: MUG, identity: null}
                      - {word: HONEY, identity: null}
                      - {word: COOKIE, identity: null}
                      - {word: AIRPORT, identity: null}
                      - {word: PARADE, identity: null}
                      - {word: DOLPHIN, identity: null}
                      - {word: TIP, identity: null}
                      - {word: QUARTER, identity: null}
                      - {word: BRANCH, identity: null}
                      - {word: MARBLE, identity: null}
                      - {word: CANNON, identity: null}
                      - {word: FLOOR, identity: null}
                      - {word: GINGER, identity: null}
                      - {word: GRILL, identity: null}
                      - {word: MAZE, identity: null}
                      - {word: DAM, identity: null}
                      - {word: PINE, identity: null}
                      - {word: MARKET, identity: null}
                      - {word: SWITCH, identity: null}
                      - {word: ANCHOR, identity: null}
                      - {word: PITCHER, identity: null}
                      - {word: NUT, identity: null}
                      - {word: TREASURE, identity: null}
                      teams:
                        red:
                          spymaster: p3
                          operatives: [p4]
                          left: 8
                        blue:
                          spymaster: p2
                          operatives: [p1]
                          left: 9
                      turn: blue
                      phase: clue
                      clue: null
                      clues: []
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p3
                    secret:
                      key: [blue, bystander, red, red, bystander, bystander, blue, assassin, blue, blue, red, bystander, bystander,
                        blue, red, bystander, blue, blue, red, red, blue, bystander, blue, red, red]
                    legal_actions:
                    - {type: take_host, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    screen:
                      language: en
                      title: Blue's turn
                      tone: blue
                      headline: 1
                      parts:
                      - {text: 'Ben, send a clue and its count.', style: lead, type: text}
                      - rows:
                        - tiles:
                          - {label: BELT, tone: plain, caption: '', faded: false}
                          - {label: SEAL, tone: plain, caption: '', faded: false}
                          - {label: MUG, tone: plain, caption: '', faded: false}
                          - {label: HONEY, tone: plain, caption: '', faded: false}
                          - {label: COOKIE, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: AIRPORT, tone: plain, caption: '', faded: false}
                          - {label: PARADE, tone: plain, caption: '', faded: false}
                          - {label: DOLPHIN, tone: plain, caption: '', faded: false}
                          - {label: TIP, tone: plain, caption: '', faded: false}
                          - {label: QUARTER, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: BRANCH, tone: plain, caption: '', faded: false}
                          - {label: MARBLE, tone: plain, caption: '', faded: false}
                          - {label: CANNON, tone: plain, caption: '', faded: false}
                          - {label: FLOOR, tone: plain, caption: '', faded: false}
                          - {label: GINGER, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: GRILL, tone: plain, caption: '', faded: false}
                          - {label: MAZE, tone: plain, caption: '', faded: false}
                          - {label: DAM, tone: plain, caption: '', faded: false}
                          - {label: PINE, tone: plain, caption: '', faded: false}
                          - {label: MARKET, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: SWITCH, tone: plain, caption: '', faded: false}
                          - {label: ANCHOR, tone: plain, caption: '', faded: false}
                          - {label: PITCHER, tone: plain, caption: '', faded: false}
                          - {label: NUT, tone: plain, caption: '', faded: false}
                          - {label: TREASURE, tone: plain, caption: '', faded: false}
                          label: ''
                        type: grid
                      - {text: 'Red: 8 left', style: plain, type: text}
                      - {text: 'Spymaster: Chika · Operatives: Dan', style: note, type: text}
                      - {text: 'Blue: 9 left', style: plain, type: text}
                      - {text: 'Spymaster: Ben · Operatives: Aki', style: note, type: text}
                      - {text: 'Your seat: red spymaster', style: lead, private: true, type: text}
                      - rows:
                        - tiles:
                          - {label: BELT, tone: blue, caption: Blue, faded: false}
                          - {label: SEAL, tone: sand, caption: Bystander, faded: false}
                          - {label: MUG, tone: red, caption: Red, faded: false}
                          - {label: HONEY, tone: red, caption: Red, faded: false}
                          - {label: COOKIE, tone: sand, caption: Bystander, faded: false}
                          label: ''
                        - tiles:
                          - {label: AIRPORT, tone: sand, caption: Bystander, faded: false}
                          - {label: PARADE, tone: blue, caption: Blue, faded: false}
                          - {label: DOLPHIN, tone: black, caption: Assassin, faded: false}
                          - {label: TIP, tone: blue, caption: Blue, faded: false}
                          - {label: QUARTER, tone: blue, caption: Blue, faded: false}
                          label: ''
                        - tiles:
                          - {label: BRANCH, tone: red, caption: Red, faded: false}
                          - {label: MARBLE, tone: sand, caption: Bystander, faded: false}
                          - {label: CANNON, tone: sand, caption: Bystander, faded: false}
                          - {label: FLOOR, tone: blue, caption: Blue, faded: false}
                          - {label: GINGER, tone: red, caption: Red, faded: false}
                          label: ''
                        - tiles:
                          - {label: GRILL, tone: sand, caption: Bystander, faded: false}
                          - {label: MAZE, tone: blue, caption: Blue, faded: false}
                          - {label: DAM, tone: blue, caption: Blue, faded: false}
                          - {label: PINE, tone: red, caption: Red, faded: false}
                          - {label: MARKET, tone: red, caption: Red, faded: false}
                          label: ''
                        - tiles:
                          - {label: SWITCH, tone: blue, caption: Blue, faded: false}
                          - {label: ANCHOR, tone: sand, caption: Bystander, faded: false}
                          - {label: PITCHER, tone: blue, caption: Blue, faded: false}
                          - {label: NUT, tone: red, caption: Red, faded: false}
                          - {label: TREASURE, tone: red, caption: Red, faded: false}
                          label: ''
                        private: true
                        type: grid
                      - text: 'Red: MUG, HONEY, BRANCH, GINGER, PINE, MARKET, NUT, TREASURE'
                        style: plain
                        private: true
                        type: text
                      - text: 'Blue: BELT, PARADE, TIP, QUARTER, FLOOR, MAZE, DAM, SWITCH, PITCHER'
                        style: plain
                        private: true
                        type: text
                      - {text: 'Assassin: DOLPHIN', style: plain, private: true, type: text}
                      - text: 'Win: Your team''s agents are all found first.'
                        style: note
                        private: true
                        type: text
                      - text: 'Loss: The other side''s are, or your team guesses the assassin.'
                        style: note
                        private: true
                        type: text
                timebomb:
                  value:
                    match_id: XQTZ42VHZEKB
                    game: timebomb
                    status: playing
                    version: 8
                    step: 1
                    options: {turn_seconds: 120, spy: false}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests:
                    - id: r1
                      name: Emi
                      replaces: null
                      admit_after: null
                      anybody_may_admit_after: null
                      self_admit_after: null
                      computer: false
                      bot: false
                      by: null
                    host_bid: null
                    locked: false
                    waiting_for: [p1]
                    deadline: '2027-01-09T10:27:54Z'
                    paused: null
                    abandon_after: '2027-01-09T11:27:54Z'
                    expires: '2028-01-09T10:25:45Z'
                    rematch: false
                    table:
                      round: 1
                      cuts_left: 4
                      nipper: p1
                      defused: 0
                      to_defuse: 4
                      role_pool: {police: 3, bomber: 2, spy: 0}
                      hands:
                        p1: [null, null, null, null, null]
                        p2: [null, null, null, null, null]
                        p3: [null, null, null, null, null]
                        p4: [null, null, null, null, null]
                      cuts: []
                      claims: {}
                      outdated_claims: []
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p2
                    secret:
                      role: bomber
                      hand: {defuse: 0, boom: 0, silence: 5}
                    legal_actions:
                    - type: claim
                      needs: [defuse, boom]
                      fields:
                        defuse: {type: integer, minimum: 0, maximum: 5}
                        boom: {type: boolean}
                      step: 1
                    - {type: take_host, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                duet:
                  value:
                    match_id: D0F025HXWVG0
                    game: duet
                    status: playing
                    version: 5
                    step: 1
                    options:
                      turn_seconds: 120
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                      turns: 9
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p3, p4, p1, p2]
                    deadline: '2027-01-09T10:50:30Z'
                    paused: null
                    abandon_after: '2027-01-09T11:50:30Z'
                    expires: '2028-01-09T10:48:24Z'
                    rematch: false
                    table:
                      cards:
                      - word: ECHO
                        found: false
                        missed_by: []
                      - word: MOON
                        found: false
                        missed_by: []
                      - word: COMET
                        found: false
                        missed_by: []
                      - word: INK
                        found: false
                        missed_by: []
                      - word: REED
                        found: false
                        missed_by: []
                      - word: FIELD
                        found: false
                        missed_by: []
                      - word: MUG
                        found: false
                        missed_by: []
                      - word: WING
                        found: false
                        missed_by: []
                      - word: ALARM
                        found: false
                        missed_by: []
                      - word: SPINE
                        found: false
                        missed_by: []
                      - word: FAIRY
                        found: false
                        missed_by: []
                      - word: SPONGE
                        found: false
                        missed_by: []
                      - word: CAVE
                        found: false
                        missed_by: []
                      - word: WIZARD
                        found: false
                        missed_by: []
                      - word: FUDGE
                        found: false
                        missed_by: []
                      - word: DAM
                        found: false
                        missed_by: []
                      - word: RICE
                        found: false
                        missed_by: []
                      - word: PICNIC
                        found: false
                        missed_by: []
                      - word: PLANET
                        found: false
                        missed_by: []
                      - word: BUTTER
                        found: false
                        missed_by: []
                      - word: RELAY
                        found: false
                        missed_by: []
                      - word: BACKPACK
                        found: false
                        missed_by: []
                      - word: DEGREE
                        found: false
                        missed_by: []
                      - word: DUCK
                        found: false
                        missed_by: []
                      - word: SEAL
                        found: false
                        missed_by: []
                      sides:
                        a:
                          players: [p3, p4]
                          done: false
                        b:
                          players: [p1, p2]
                          done: false
                      giver: null
                      phase: clue
                      turns_left: 9
                      agents_left: 15
                      clue: null
                      clues: []
                      last_guess: null
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p3
                    secret:
                      key: [agent, agent, bystander, bystander, bystander, bystander, bystander, bystander, bystander, bystander,
                        agent, assassin, bystander, assassin, bystander, agent, agent, agent, bystander, assassin, agent,
                        bystander, bystander, agent, agent]
                    legal_actions:
                    - type: clue
                      needs: [word, count]
                      fields:
                        word: {type: string, minLength: 1, maxLength: 32}
                        count:
                          anyOf:
                          - {type: integer, minimum: 0, maximum: 9}
                          - {const: unlimited}
                      step: 1
                    - {type: take_host, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                    screen:
                      language: en
                      title: 'Turns left: 9'
                      tone: green
                      headline: 1
                      parts:
                      - text: Either side may start. Chika, Dan, Aki, Ben, send a clue and its count.
                        style: lead
                        type: text
                      - rows:
                        - tiles:
                          - {label: ECHO, tone: plain, caption: '', faded: false}
                          - {label: MOON, tone: plain, caption: '', faded: false}
                          - {label: COMET, tone: plain, caption: '', faded: false}
                          - {label: INK, tone: plain, caption: '', faded: false}
                          - {label: REED, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: FIELD, tone: plain, caption: '', faded: false}
                          - {label: MUG, tone: plain, caption: '', faded: false}
                          - {label: WING, tone: plain, caption: '', faded: false}
                          - {label: ALARM, tone: plain, caption: '', faded: false}
                          - {label: SPINE, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: FAIRY, tone: plain, caption: '', faded: false}
                          - {label: SPONGE, tone: plain, caption: '', faded: false}
                          - {label: CAVE, tone: plain, caption: '', faded: false}
                          - {label: WIZARD, tone: plain, caption: '', faded: false}
                          - {label: FUDGE, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: DAM, tone: plain, caption: '', faded: false}
                          - {label: RICE, tone: plain, caption: '', faded: false}
                          - {label: PICNIC, tone: plain, caption: '', faded: false}
                          - {label: PLANET, tone: plain, caption: '', faded: false}
                          - {label: BUTTER, tone: plain, caption: '', faded: false}
                          label: ''
                        - tiles:
                          - {label: RELAY, tone: plain, caption: '', faded: false}
                          - {label: BACKPACK, tone: plain, caption: '', faded: false}
                          - {label: DEGREE, tone: plain, caption: '', faded: false}
                          - {label: DUCK, tone: plain, caption: '', faded: false}
                          - {label: SEAL, tone: plain, caption: '', faded: false}
                          label: ''
                        type: grid
                      - buttons:
                        - label: Give a clue
                          action:
                            type: clue
                            needs: [word, count]
                            fields:
                              word: {type: string, minLength: 1, maxLength: 32}
                              count:
                                anyOf:
                                - {type: integer, minimum: 0, maximum: 9}
                                - {const: unlimited}
                            step: 1
                          primary: true
                          labels: {word: Clue, count: Count}
                        type: buttons
                      - {text: 'Agents left: 15', style: plain, type: text}
                      - {text: 'Side A: Chika, Dan', style: plain, type: text}
                      - {text: 'Side B: Aki, Ben', style: plain, type: text}
                      - {text: Your key (only Side A sees it), style: lead, private: true, type: text}
                      - rows:
                        - tiles:
                          - {label: ECHO, tone: green, caption: Agent, faded: false}
                          - {label: MOON, tone: green, caption: Agent, faded: false}
                          - {label: COMET, tone: sand, caption: Bystander, faded: false}
                          - {label: INK, tone: sand, caption: Bystander, faded: false}
                          - {label: REED, tone: sand, caption: Bystander, faded: false}
                          label: ''
                        - tiles:
                          - {label: FIELD, tone: sand, caption: Bystander, faded: false}
                          - {label: MUG, tone: sand, caption: Bystander, faded: false}
                          - {label: WING, tone: sand, caption: Bystander, faded: false}
                          - {label: ALARM, tone: sand, caption: Bystander, faded: false}
                          - {label: SPINE, tone: sand, caption: Bystander, faded: false}
                          label: ''
                        - tiles:
                          - {label: FAIRY, tone: green, caption: Agent, faded: false}
                          - {label: SPONGE, tone: black, caption: Assassin, faded: false}
                          - {label: CAVE, tone: sand, caption: Bystander, faded: false}
                          - {label: WIZARD, tone: black, caption: Assassin, faded: false}
                          - {label: FUDGE, tone: sand, caption: Bystander, faded: false}
                          label: ''
                        - tiles:
                          - {label: DAM, tone: green, caption: Agent, faded: false}
                          - {label: RICE, tone: green, caption: Agent, faded: false}
                          - {label: PICNIC, tone: green, caption: Agent, faded: false}
                          - {label: PLANET, tone: sand, caption: Bystander, faded: false}
                          - {label: BUTTER, tone: black, caption: Assassin, faded: false}
                          label: ''
                        - tiles:
                          - {label: RELAY, tone: green, caption: Agent, faded: false}
                          - {label: BACKPACK, tone: sand, caption: Bystander, faded: false}
                          - {label: DEGREE, tone: sand, caption: Bystander, faded: false}
                          - {label: DUCK, tone: green, caption: Agent, faded: false}
                          - {label: SEAL, tone: green, caption: Agent, faded: false}
                          label: ''
                        private: true
                        type: grid
                      - text: 'Give clues for: ECHO, MOON, FAIRY, DAM, RICE, PICNIC, RELAY, DUCK, SEAL'
                        style: plain
                        private: true
                        type: text
                      - text: 'Keep them away from: SPONGE, WIZARD, BUTTER'
                        style: plain
                        private: true
                        type: text
                      - text: 'Win: The two sides find all 15 agents between them.'
                        style: note
                        private: true
                        type: text
                      - text: 'Loss: Anybody guesses an assassin, or misses once the turns have run out.'
                        style: note
                        private: true
                        type: text
                wordwolf:
                  value:
                    match_id: QEPCXQ24JPHR
                    game: wordwolf
                    status: playing
                    version: 10
                    step: 2
                    options: {language: en, wolves: 1, talk_seconds: 120}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests:
                    - id: r1
                      name: Emi
                      replaces: null
                      admit_after: null
                      anybody_may_admit_after: null
                      self_admit_after: null
                      computer: false
                      bot: false
                      by: null
                    host_bid: null
                    locked: false
                    waiting_for: [p4]
                    deadline: '2027-01-09T11:21:48Z'
                    paused: null
                    abandon_after: '2027-01-09T12:21:48Z'
                    expires: '2028-01-09T11:18:24Z'
                    rematch: false
                    table:
                      phase: comeback
                      players: [p1, p2, p3, p4]
                      voted: []
                      candidates: [p1, p2, p3, p4]
                      ballots:
                      - {p2: p4}
                      accused: p4
                      wolves: 1
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p2
                    secret: {word: doctor, vote: null}
                    legal_actions:
                    - {type: take_host, step: 2}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 2
        '304':
          description: The answer is still the one that `If-None-Match` names.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '401':
          description: '`token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '422':
          $ref: '#/components/responses/InvalidRequestProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/wait:
    get:
      operationId: wait_for_view
      tags: [Play]
      summary: Waits until the match has moved, and then shows it as a plain GET would.
      description: It answers 200 also when its time is up. With too many waiting it answers at once, and adds `Retry-After`.
      security:
      - token: []
      - {}
      parameters:
      - $ref: '#/components/parameters/match_id'
      - name: changes
        in: query
        description: With `true`, each commit says what each of its events changed on the table. By default `false`.
        required: false
        schema: {type: boolean, default: false}
      - name: screen
        in: query
        description: 'A language. With it, a view has `screen`: the reader''s whole board, ready to draw.'
        required: false
        schema:
          anyOf:
          - enum: [ja, en]
            type: string
          - {type: 'null'}
      - name: after
        in: query
        description: The version that you have. The view's `commits` are those after it.
        required: true
        schema: {type: integer, minimum: 0}
      - name: until
        in: query
        description: '`turn` needs a token, and also waits until you are in `waiting_for`, may `nudge`, or the match is over.
          By default `"change"`.'
        required: false
        schema:
          enum: [change, turn]
          type: string
          default: change
      - name: seconds
        in: query
        description: After this many seconds the server answers with the view as it is. By default `20`.
        required: false
        schema: {type: number, maximum: 25, minimum: 0, default: 20}
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Retry-After:
              description: Sent only when too many are waiting. Ask again after this many seconds.
              required: false
              schema: {type: integer}
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                codenames:
                  value:
                    match_id: CDZDCVNQGFJH
                    game: codenames
                    status: playing
                    version: 6
                    step: 1
                    options:
                      turn_seconds: 120
                      mode: auto
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {team: red, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {team: blue, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {team: blue, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p2]
                    deadline: '2027-01-09T10:12:00Z'
                    paused: null
                    abandon_after: '2027-01-09T11:12:00Z'
                    expires: '2028-01-09T10:09:51Z'
                    rematch: false
                    table:
                      mode: teams
                      cards:
                      - {word: TRUMPET, identity: null}
                      - {word: TOWER, identity: null}
                      - {word: SOUP, identity: null}
                      - {word: GREENHOUSE, identity: null}
                      - {word: GOLD, identity: null}
                      - {word: FLEA, identity: null}
                      - {word: COIN, identity: null}
                      - {word: ACORN, identity: null}
                      - {word: SHELF, identity: null}
                      - {word: WIG, identity: null}
                      - {word: MENU, identity: null}
                      - {word: CLOWN, identity: null}
                      - {word: SQUIRREL, identity: null}
                      - {word: ELBOW, identity: null}
                      - {word: CIRCUS, identity: null}
                      - {word: ZOO, identity: null}
                      - {word: MIRROR, identity: null}
                      - {word: BASKET, identity: null}
                      - {word: SLEEVE, identity: null}
                      - {word: SILVER, identity: null}
                      - {word: STAGE, identity: null}
                      - {word: PLANE, identity: null}
                      - {word: BULL, identity: null}
                      - {word: HEEL, identity: null}
                      - {word: BIRTHDAY, identity: null}
                      teams:
                        red:
                          spymaster: p1
                          operatives: [p3]
                          left: 8
                        blue:
                          spymaster: p2
                          operatives: [p4]
                          left: 9
                      turn: blue
                      phase: clue
                      clue: null
                      clues: []
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p1
                    secret:
                      key: [blue, red, red, red, red, blue, bystander, blue, blue, bystander, assassin, blue, red, red, blue,
                        bystander, blue, bystander, blue, red, bystander, red, bystander, bystander, blue]
                    legal_actions:
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: make_host, player: p2, step: 1}
                    - {type: make_host, player: p3, step: 1}
                    - {type: make_host, player: p4, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    commits:
                    - version: 5
                      step: 0
                      at: '2027-01-09T10:09:57Z'
                      actor: p3
                      events:
                      - type: seat_chosen
                        text: {en: 'Chika chose a seat: red operative.', ja: Chikaさんが「赤・諜報員」を選びました。}
                        player: p3
                        team: red
                        role: operative
                    - version: 6
                      step: 1
                      at: '2027-01-09T10:10:00Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: teams_formed
                        text: {en: The teams were formed., ja: チームが決まりました。}
                        mode: teams
                        red:
                          spymaster: p1
                          operatives: [p3]
                        blue:
                          spymaster: p2
                          operatives: [p4]
                      - type: board_dealt
                        text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
                        words: [TRUMPET, TOWER, SOUP, GREENHOUSE, GOLD, FLEA, COIN, ACORN, SHELF, WIG, MENU, CLOWN, SQUIRREL,
                          ELBOW, CIRCUS, ZOO, MIRROR, BASKET, SLEEVE, SILVER, STAGE, PLANE, BULL, HEEL, BIRTHDAY]
                      - type: turn_passed
                        text: {en: It is Blue's turn., ja: 青チームのターンです。}
                        to: blue
                        phase: clue
                timebomb:
                  value:
                    match_id: XQTZ42VHZEKB
                    game: timebomb
                    status: playing
                    version: 5
                    step: 1
                    options: {turn_seconds: 120, spy: false}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p1]
                    deadline: '2027-01-09T10:27:51Z'
                    paused: null
                    abandon_after: '2027-01-09T11:27:51Z'
                    expires: '2028-01-09T10:25:45Z'
                    rematch: false
                    table:
                      round: 1
                      cuts_left: 4
                      nipper: p1
                      defused: 0
                      to_defuse: 4
                      role_pool: {police: 3, bomber: 2, spy: 0}
                      hands:
                        p1: [null, null, null, null, null]
                        p2: [null, null, null, null, null]
                        p3: [null, null, null, null, null]
                        p4: [null, null, null, null, null]
                      cuts: []
                      claims: {}
                      outdated_claims: []
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p1
                    secret:
                      role: police
                      hand: {defuse: 0, boom: 0, silence: 5}
                    legal_actions:
                    - {type: cut, target: p2, card: 0, step: 1}
                    - {type: cut, target: p2, card: 1, step: 1}
                    - {type: cut, target: p2, card: 2, step: 1}
                    - {type: cut, target: p2, card: 3, step: 1}
                    - {type: cut, target: p2, card: 4, step: 1}
                    - {type: cut, target: p3, card: 0, step: 1}
                    - {type: cut, target: p3, card: 1, step: 1}
                    - {type: cut, target: p3, card: 2, step: 1}
                    - {type: cut, target: p3, card: 3, step: 1}
                    - {type: cut, target: p3, card: 4, step: 1}
                    - {type: cut, target: p4, card: 0, step: 1}
                    - {type: cut, target: p4, card: 1, step: 1}
                    - {type: cut, target: p4, card: 2, step: 1}
                    - {type: cut, target: p4, card: 3, step: 1}
                    - {type: cut, target: p4, card: 4, step: 1}
                    - type: claim
                      needs: [defuse, boom]
                      fields:
                        defuse: {type: integer, minimum: 0, maximum: 5}
                        boom: {type: boolean}
                      step: 1
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: make_host, player: p2, step: 1}
                    - {type: make_host, player: p3, step: 1}
                    - {type: make_host, player: p4, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                    commits:
                    - version: 5
                      step: 1
                      at: '2027-01-09T10:25:51Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: roles_dealt
                        text: {en: The roles were dealt., ja: 役職が配られました。}
                        seats: [p1, p2, p3, p4]
                      - type: wires_dealt
                        text: {en: 'Round 1 began, with 5 new wires each.', ja: ラウンド1、導線が5枚ずつ配られました。}
                        round: 1
                        hand_size: 5
                        nipper: p1
                duet:
                  value:
                    match_id: D0F025HXWVG0
                    game: duet
                    status: playing
                    version: 5
                    step: 1
                    options:
                      turn_seconds: 120
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                      turns: 9
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p3, p4, p1, p2]
                    deadline: '2027-01-09T10:50:30Z'
                    paused: null
                    abandon_after: '2027-01-09T11:50:30Z'
                    expires: '2028-01-09T10:48:24Z'
                    rematch: false
                    table:
                      cards:
                      - word: ECHO
                        found: false
                        missed_by: []
                      - word: MOON
                        found: false
                        missed_by: []
                      - word: COMET
                        found: false
                        missed_by: []
                      - word: INK
                        found: false
                        missed_by: []
                      - word: REED
                        found: false
                        missed_by: []
                      - word: FIELD
                        found: false
                        missed_by: []
                      - word: MUG
                        found: false
                        missed_by: []
                      - word: WING
                        found: false
                        missed_by: []
                      - word: ALARM
                        found: false
                        missed_by: []
                      - word: SPINE
                        found: false
                        missed_by: []
                      - word: FAIRY
                        found: false
                        missed_by: []
                      - word: SPONGE
                        found: false
                        missed_by: []
                      - word: CAVE
                        found: false
                        missed_by: []
                      - word: WIZARD
                        found: false
                        missed_by: []
                      - word: FUDGE
                        found: false
                        missed_by: []
                      - word: DAM
                        found: false
                        missed_by: []
                      - word: RICE
                        found: false
                        missed_by: []
                      - word: PICNIC
                        found: false
                        missed_by: []
                      - word: PLANET
                        found: false
                        missed_by: []
                      - word: BUTTER
                        found: false
                        missed_by: []
                      - word: RELAY
                        found: false
                        missed_by: []
                      - word: BACKPACK
                        found: false
                        missed_by: []
                      - word: DEGREE
                        found: false
                        missed_by: []
                      - word: DUCK
                        found: false
                        missed_by: []
                      - word: SEAL
                        found: false
                        missed_by: []
                      sides:
                        a:
                          players: [p3, p4]
                          done: false
                        b:
                          players: [p1, p2]
                          done: false
                      giver: null
                      phase: clue
                      turns_left: 9
                      agents_left: 15
                      clue: null
                      clues: []
                      last_guess: null
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p1
                    secret:
                      key: [bystander, agent, bystander, bystander, bystander, agent, bystander, agent, assassin, bystander,
                        bystander, assassin, bystander, bystander, agent, bystander, bystander, agent, agent, agent, agent,
                        agent, bystander, assassin, bystander]
                    legal_actions:
                    - type: clue
                      needs: [word, count]
                      fields:
                        word: {type: string, minLength: 1, maxLength: 32}
                        count:
                          anyOf:
                          - {type: integer, minimum: 0, maximum: 9}
                          - {const: unlimited}
                      step: 1
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: make_host, player: p2, step: 1}
                    - {type: make_host, player: p3, step: 1}
                    - {type: make_host, player: p4, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - {type: add_computer, replaces: p2, step: 1}
                    - {type: add_computer, replaces: p3, step: 1}
                    - {type: add_computer, replaces: p4, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                    commits:
                    - version: 5
                      step: 1
                      at: '2027-01-09T10:48:30Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: sides_formed
                        text: {en: The sides were formed., ja: サイドが決まりました。}
                        a: [p3, p4]
                        b: [p1, p2]
                      - type: board_dealt
                        text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
                        words: [ECHO, MOON, COMET, INK, REED, FIELD, MUG, WING, ALARM, SPINE, FAIRY, SPONGE, CAVE, WIZARD,
                          FUDGE, DAM, RICE, PICNIC, PLANET, BUTTER, RELAY, BACKPACK, DEGREE, DUCK, SEAL]
                      - type: turn_began
                        text: {en: 'Turns left: 9.', ja: 残り9ターンです。}
                        giver: null
                        turns_left: 9
                wordwolf:
                  value:
                    match_id: ZFVKC5ZD4MXC
                    game: wordwolf
                    status: playing
                    version: 5
                    step: 1
                    options: {language: en, wolves: 1, talk_seconds: 120}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p1, p2, p3, p4]
                    deadline: '2027-01-09T11:23:06Z'
                    paused: null
                    abandon_after: '2027-01-09T12:23:06Z'
                    expires: '2028-01-09T11:21:00Z'
                    rematch: false
                    table:
                      phase: talk
                      players: [p1, p2, p3, p4]
                      voted: []
                      candidates: [p1, p2, p3, p4]
                      ballots: []
                      accused: null
                      wolves: 1
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p1
                    secret: {word: hotel, vote: null}
                    legal_actions:
                    - {type: vote, target: p2, step: 1}
                    - {type: vote, target: p3, step: 1}
                    - {type: vote, target: p4, step: 1}
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: make_host, player: p2, step: 1}
                    - {type: make_host, player: p3, step: 1}
                    - {type: make_host, player: p4, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                    commits:
                    - version: 5
                      step: 1
                      at: '2027-01-09T11:21:06Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: words_dealt
                        text: {en: The words were dealt. Talk!, ja: お題が配られました。話し合いスタート！}
                        players: [p1, p2, p3, p4]
        '304':
          description: The answer is still the one that `If-None-Match` names.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Retry-After:
              description: Sent only when too many are waiting. Ask again after this many seconds.
              required: false
              schema: {type: integer}
        '401':
          description: '`token_missing`, `token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenMissingProblem'
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_missing: '#/components/schemas/TokenMissingProblem'
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_missing:
                  $ref: '#/components/examples/token_missing'
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '422':
          $ref: '#/components/responses/InvalidRequestProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/actions:
    post:
      operationId: send_action
      tags: [Play]
      summary: Sends one action, and answers with the view that follows it.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - name: changes
        in: query
        description: With `true`, each commit says what each of its events changed on the table. By default `false`.
        required: false
        schema: {type: boolean, default: false}
      - name: screen
        in: query
        description: 'A language. With it, a view has `screen`: the reader''s whole board, ready to draw.'
        required: false
        schema:
          anyOf:
          - enum: [ja, en]
            type: string
          - {type: 'null'}
      - name: after
        in: query
        description: 'A version. With it, the view has `commits`: the public commits after that one.'
        required: false
        schema:
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
              - $ref: '#/components/schemas/Action'
              - $ref: '#/components/schemas/ReadyOffer'
            examples:
              here:
                value: {type: here}
              configure:
                value:
                  type: configure
                  game: duet
                  options: {turn_seconds: 60}
              decline:
                value: {type: decline, request: r2}
              withdraw:
                value: {type: withdraw}
              take_host:
                value: {type: take_host}
              keep_host:
                value: {type: keep_host}
              lock:
                value: {type: lock}
              unlock:
                value: {type: unlock}
              rename:
                value: {type: rename, name: Emi}
              make_host:
                value: {type: make_host, player: p4}
              admit:
                value: {type: admit, request: r1}
              kick:
                value: {type: kick, player: p4}
              leave:
                value: {type: leave}
              abort:
                value: {type: abort}
              sit:
                value: {type: sit, team: red, role: operative, step: 0}
              start:
                value: {type: start}
              pause:
                value: {type: pause}
              resume:
                value: {type: resume}
              clue:
                value:
                  type: clue
                  needs: [word, count]
                  fields:
                    word: {type: string, minLength: 1, maxLength: 32}
                    count:
                      anyOf:
                      - {type: integer, minimum: 0, maximum: 9}
                      - {const: unlimited}
                  step: 1
                  word: clue
                  count: 1
              call_time:
                value: {type: call_time}
              guess:
                value: {type: guess, card: 2, step: 6}
              suggest:
                value: {type: suggest, card: 8, step: 6}
              challenge:
                value: {type: challenge, step: 6}
              stand:
                value: {type: stand, step: 7}
              pass:
                value: {type: pass, step: 9}
              concede:
                value: {type: concede, step: 12}
              cover:
                value: {type: cover, card: 0, step: 13}
              add_computer:
                value:
                  type: add_computer
                  seat: {side: a}
              cut:
                value: {type: cut, target: p2, card: 4, step: 1}
              claim:
                value:
                  type: claim
                  needs: [defuse, boom]
                  fields:
                    defuse: {type: integer, minimum: 0, maximum: 4}
                    boom: {type: boolean}
                  step: 3
                  defuse: 1
                  boom: false
              nudge:
                value: {type: nudge}
              vote:
                value: {type: vote, target: p4, step: 1}
              answer:
                value:
                  type: answer
                  needs: [word]
                  fields:
                    word: {type: string, minLength: 1, maxLength: 32}
                  step: 2
                  word: comeback
              say:
                value:
                  type: say
                  needs: [message]
                  fields:
                    message: {type: string, minLength: 1, maxLength: 200}
                  step: 0
                  message: mystery
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/View'
              examples:
                codenames:
                  value:
                    match_id: WEXWDQ1F2XD4
                    game: codenames
                    status: playing
                    version: 6
                    step: 1
                    options:
                      turn_seconds: 120
                      mode: auto
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {team: red, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Dotbot
                      host: false
                      computer: true
                      bot: false
                      seat: {team: red, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Kitbot
                      host: false
                      computer: true
                      bot: false
                      seat: {team: blue, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Maxbot
                      host: false
                      computer: true
                      bot: false
                      seat: {team: blue, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p1]
                    deadline: '2027-01-09T10:18:21Z'
                    paused: null
                    abandon_after: '2027-01-09T11:18:21Z'
                    expires: '2028-01-09T10:16:03Z'
                    rematch: false
                    table:
                      mode: teams
                      cards:
                      - {word: FORK, identity: null}
                      - {word: TRAP, identity: null}
                      - {word: BLANKET, identity: null}
                      - {word: PARADE, identity: null}
                      - {word: GUARD, identity: null}
                      - {word: BASKET, identity: null}
                      - {word: EAR, identity: null}
                      - {word: SLIPPER, identity: null}
                      - {word: ANT, identity: null}
                      - {word: SALMON, identity: null}
                      - {word: FROST, identity: null}
                      - {word: GREENHOUSE, identity: null}
                      - {word: PUZZLE, identity: null}
                      - {word: CRANE, identity: null}
                      - {word: BEAM, identity: null}
                      - {word: EYE, identity: null}
                      - {word: JAR, identity: null}
                      - {word: TIGER, identity: null}
                      - {word: CUBE, identity: null}
                      - {word: STEP, identity: null}
                      - {word: COOKIE, identity: null}
                      - {word: RULER, identity: null}
                      - {word: JOKER, identity: null}
                      - {word: STATUE, identity: null}
                      - {word: WELL, identity: null}
                      teams:
                        red:
                          spymaster: p1
                          operatives: [p2]
                          left: 9
                        blue:
                          spymaster: p4
                          operatives: [p3]
                          left: 8
                      turn: red
                      phase: clue
                      clue: null
                      clues: []
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    computer_caveat:
                      en: This server has no word vectors. Computers give clues as usual, but as guessers they know only a
                        few thousand everyday words, and guess at random on any other clue.
                      ja: このサーバーには単語データが入っていません。コンピュータはヒントをいつもどおり出せますが、回答では日常的な数千語しかわからず、それ以外のヒントには当てずっぽうで答えます。
                    you: p1
                    secret:
                      key: [assassin, bystander, red, bystander, red, blue, red, blue, red, bystander, blue, bystander, red,
                        blue, blue, blue, blue, red, blue, red, red, bystander, red, bystander, bystander]
                    legal_actions:
                    - type: clue
                      needs: [word, count]
                      fields:
                        word: {type: string, minLength: 1, maxLength: 32}
                        count:
                          anyOf:
                          - {type: integer, minimum: 0, maximum: 9}
                          - {const: unlimited}
                      step: 1
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                timebomb:
                  value:
                    match_id: XQTZ42VHZEKB
                    game: timebomb
                    status: playing
                    version: 13
                    step: 5
                    options: {turn_seconds: 120, spy: false}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests:
                    - id: r1
                      name: Emi
                      replaces: null
                      admit_after: null
                      anybody_may_admit_after: null
                      self_admit_after: null
                      computer: false
                      bot: false
                      by: null
                    host_bid: null
                    locked: false
                    waiting_for: [p3]
                    deadline: '2027-01-09T10:30:27Z'
                    paused: null
                    abandon_after: '2027-01-09T11:30:27Z'
                    expires: '2028-01-09T10:25:45Z'
                    rematch: false
                    table:
                      round: 2
                      cuts_left: 4
                      nipper: p3
                      defused: 0
                      to_defuse: 4
                      role_pool: {police: 3, bomber: 2, spy: 0}
                      hands:
                        p1: [null, null, null, null]
                        p2: [null, null, null, null]
                        p3: [null, null, null, null]
                        p4: [null, null, null, null]
                      cuts:
                      - {round: 1, by: p1, target: p2, card: 4, wire: silence}
                      - {round: 1, by: p2, target: p1, card: 2, wire: silence}
                      - {round: 1, by: p1, target: p2, card: 3, wire: silence}
                      - {round: 1, by: p2, target: p3, card: 1, wire: silence}
                      claims: {}
                      outdated_claims: []
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p2
                    secret:
                      role: bomber
                      hand: {defuse: 1, boom: 0, silence: 3}
                    legal_actions:
                    - type: claim
                      needs: [defuse, boom]
                      fields:
                        defuse: {type: integer, minimum: 0, maximum: 4}
                        boom: {type: boolean}
                      step: 5
                    - {type: take_host, step: 5}
                    - {type: add_computer, replaces: p1, step: 5}
                    - {type: add_computer, replaces: p2, step: 5}
                    - {type: add_computer, replaces: p3, step: 5}
                    - {type: add_computer, replaces: p4, step: 5}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 5
                duet:
                  value:
                    match_id: Q4KFSZJR5PN7
                    game: duet
                    status: playing
                    version: 6
                    step: 1
                    options:
                      turn_seconds: 120
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                      turns: 9
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Dotbot
                      host: false
                      computer: true
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Kitbot
                      host: false
                      computer: true
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Maxbot
                      host: false
                      computer: true
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests: []
                    host_bid: null
                    locked: false
                    waiting_for: [p1, p2, p3, p4]
                    deadline: '2027-01-09T11:07:24Z'
                    paused: null
                    abandon_after: '2027-01-09T12:07:24Z'
                    expires: '2028-01-09T11:05:06Z'
                    rematch: false
                    table:
                      cards:
                      - word: BADGER
                        found: false
                        missed_by: []
                      - word: VALLEY
                        found: false
                        missed_by: []
                      - word: ONION
                        found: false
                        missed_by: []
                      - word: STRAW
                        found: false
                        missed_by: []
                      - word: FLOOR
                        found: false
                        missed_by: []
                      - word: COMPASS
                        found: false
                        missed_by: []
                      - word: BRIDGE
                        found: false
                        missed_by: []
                      - word: COFFEE
                        found: false
                        missed_by: []
                      - word: SHELF
                        found: false
                        missed_by: []
                      - word: WALLET
                        found: false
                        missed_by: []
                      - word: WIG
                        found: false
                        missed_by: []
                      - word: GHOST
                        found: false
                        missed_by: []
                      - word: GOLD
                        found: false
                        missed_by: []
                      - word: BUTTERFLY
                        found: false
                        missed_by: []
                      - word: MUG
                        found: false
                        missed_by: []
                      - word: HEEL
                        found: false
                        missed_by: []
                      - word: YARD
                        found: false
                        missed_by: []
                      - word: MUSEUM
                        found: false
                        missed_by: []
                      - word: FLASH
                        found: false
                        missed_by: []
                      - word: BEAM
                        found: false
                        missed_by: []
                      - word: BASKET
                        found: false
                        missed_by: []
                      - word: ROLL
                        found: false
                        missed_by: []
                      - word: COLLAR
                        found: false
                        missed_by: []
                      - word: FOSSIL
                        found: false
                        missed_by: []
                      - word: GLOVE
                        found: false
                        missed_by: []
                      sides:
                        a:
                          players: [p1, p2]
                          done: false
                        b:
                          players: [p3, p4]
                          done: false
                      giver: null
                      phase: clue
                      turns_left: 9
                      agents_left: 15
                      clue: null
                      clues: []
                      last_guess: null
                      suggestions: {}
                    outcome: null
                    verdict: null
                    reveal: null
                    computer_caveat:
                      en: This server has no word vectors. Computers give clues as usual, but as guessers they know only a
                        few thousand everyday words, and guess at random on any other clue.
                      ja: このサーバーには単語データが入っていません。コンピュータはヒントをいつもどおり出せますが、回答では日常的な数千語しかわからず、それ以外のヒントには当てずっぽうで答えます。
                    you: p1
                    secret:
                      key: [assassin, bystander, assassin, bystander, agent, bystander, bystander, bystander, bystander, agent,
                        bystander, bystander, bystander, agent, agent, agent, agent, bystander, agent, agent, bystander, bystander,
                        assassin, bystander, agent]
                    legal_actions:
                    - type: clue
                      needs: [word, count]
                      fields:
                        word: {type: string, minLength: 1, maxLength: 32}
                        count:
                          anyOf:
                          - {type: integer, minimum: 0, maximum: 9}
                          - {const: unlimited}
                      step: 1
                    - type: configure
                      needs: [options]
                      step: 1
                    - {type: pause, step: 1}
                    - {type: abort, step: 1}
                    - {type: lock, step: 1}
                    - {type: nudge, step: 1}
                    - {type: add_computer, replaces: p1, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
                wordwolf:
                  value:
                    match_id: ZFVKC5ZD4MXC
                    game: wordwolf
                    status: playing
                    version: 9
                    step: 1
                    options: {language: en, wolves: 1, talk_seconds: 120}
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    requests:
                    - id: r1
                      name: Emi
                      replaces: null
                      admit_after: null
                      anybody_may_admit_after: null
                      self_admit_after: null
                      computer: false
                      bot: false
                      by: null
                    host_bid: null
                    locked: false
                    waiting_for: [p1, p2, p4]
                    deadline: '2027-01-09T11:23:09Z'
                    paused: null
                    abandon_after: '2027-01-09T12:23:09Z'
                    expires: '2028-01-09T11:21:00Z'
                    rematch: false
                    table:
                      phase: talk
                      players: [p1, p2, p3, p4]
                      voted: [p3]
                      candidates: [p1, p2, p3, p4]
                      ballots: []
                      accused: null
                      wolves: 1
                    outcome: null
                    verdict: null
                    reveal: null
                    you: p3
                    secret: {word: hotel, vote: p1}
                    legal_actions:
                    - {type: vote, target: p1, step: 1}
                    - {type: vote, target: p2, step: 1}
                    - {type: vote, target: p4, step: 1}
                    - {type: take_host, step: 1}
                    - type: say
                      needs: [message]
                      fields:
                        message: {type: string, minLength: 1, maxLength: 200}
                      step: 1
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          description: '`token_missing`, `token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenMissingProblem'
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_missing: '#/components/schemas/TokenMissingProblem'
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_missing:
                  $ref: '#/components/examples/token_missing'
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '403':
          description: '`host_only`, `not_seated`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/HostOnlyProblem'
                - $ref: '#/components/schemas/NotSeatedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    host_only: '#/components/schemas/HostOnlyProblem'
                    not_seated: '#/components/schemas/NotSeatedProblem'
              examples:
                host_only:
                  $ref: '#/components/examples/host_only'
                not_seated:
                  $ref: '#/components/examples/not_seated'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '409':
          description: '`stale_step`, `wrong_phase`, `not_your_turn`, `illegal_move`, `too_soon`, `match_full`, `name_taken`,
            `not_enough_players`, `limit_reached`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/StaleStepProblem'
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/NotYourTurnProblem'
                - $ref: '#/components/schemas/IllegalMoveProblem'
                - $ref: '#/components/schemas/TooSoonProblem'
                - $ref: '#/components/schemas/MatchFullProblem'
                - $ref: '#/components/schemas/NameTakenProblem'
                - $ref: '#/components/schemas/NotEnoughPlayersProblem'
                - $ref: '#/components/schemas/LimitReachedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    stale_step: '#/components/schemas/StaleStepProblem'
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    not_your_turn: '#/components/schemas/NotYourTurnProblem'
                    illegal_move: '#/components/schemas/IllegalMoveProblem'
                    too_soon: '#/components/schemas/TooSoonProblem'
                    match_full: '#/components/schemas/MatchFullProblem'
                    name_taken: '#/components/schemas/NameTakenProblem'
                    not_enough_players: '#/components/schemas/NotEnoughPlayersProblem'
                    limit_reached: '#/components/schemas/LimitReachedProblem'
              examples:
                stale_step:
                  $ref: '#/components/examples/stale_step'
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                not_your_turn:
                  $ref: '#/components/examples/not_your_turn'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                too_soon:
                  $ref: '#/components/examples/too_soon'
                match_full:
                  $ref: '#/components/examples/match_full'
                name_taken:
                  $ref: '#/components/examples/name_taken'
                not_enough_players:
                  $ref: '#/components/examples/not_enough_players'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `invalid_clue`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/InvalidClueProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    invalid_clue: '#/components/schemas/InvalidClueProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_clue:
                  $ref: '#/components/examples/invalid_clue'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/options:
    get:
      operationId: get_options
      tags: [Play]
      summary: Gives the host the match's options in full, as `configure` takes them. A view only counts a word list.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FullOptions'
              examples:
                codenames:
                  value:
                    game: codenames
                    options:
                      turn_seconds: 60
                      mode: auto
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                timebomb:
                  value:
                    game: timebomb
                    options: {turn_seconds: 60, spy: false}
                duet:
                  value:
                    game: duet
                    options:
                      turn_seconds: 60
                      language: en
                      words: null
                      extra_words: null
                      clue_check: refuse
                      turns: 9
                wordwolf:
                  value:
                    game: wordwolf
                    options: {language: en, wolves: 1, talk_seconds: 60}
        '401':
          description: '`token_missing`, `token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenMissingProblem'
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_missing: '#/components/schemas/TokenMissingProblem'
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_missing:
                  $ref: '#/components/examples/token_missing'
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '403':
          $ref: '#/components/responses/HostOnlyProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/events:
    get:
      operationId: list_events
      tags: [History]
      summary: Tells the public story of a match, at any time.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - name: changes
        in: query
        description: With `true`, each commit says what each of its events changed on the table. By default `false`.
        required: false
        schema: {type: boolean, default: false}
      - name: after
        in: query
        description: A version. Pass the previous page's `next`. By default `0`.
        required: false
        schema: {type: integer, minimum: 0, default: 0}
      - name: limit
        in: query
        description: A page also ends before it passes 1 MB. By default `200`.
        required: false
        schema: {type: integer, maximum: 500, minimum: 1, default: 200}
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Story'
              examples:
                example:
                  value:
                    commits:
                    - version: 5
                      step: 1
                      at: '2027-01-09T11:08:45Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: words_dealt
                        text: {en: The words were dealt. Talk!, ja: お題が配られました。話し合いスタート！}
                        players: [p1, p2, p3, p4]
                    - version: 6
                      step: 1
                      at: '2027-01-09T11:08:48Z'
                      actor: null
                      events:
                      - type: seat_requested
                        text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                        request: r1
                        name: Emi
                        replaces: null
                        computer: false
                        bot: false
                    - version: 7
                      step: 1
                      at: '2027-01-09T11:08:54Z'
                      actor: p1
                      events:
                      - type: clock_paused
                        text: {en: Aki paused the clock., ja: Akiさんがタイマーを一時停止しました。}
                        by: p1
                    next: 7
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '422':
          $ref: '#/components/responses/InvalidRequestProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/replay:
    get:
      operationId: get_replay
      tags: [History]
      summary: Replays a match that is over, from any seat, with one frame for each commit.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - name: changes
        in: query
        description: With `true`, each commit says what each of its events changed on the table. By default `false`.
        required: false
        schema: {type: boolean, default: false}
      - name: screen
        in: query
        description: 'A language. With it, a view has `screen`: the reader''s whole board, ready to draw.'
        required: false
        schema:
          anyOf:
          - enum: [ja, en]
            type: string
          - {type: 'null'}
      - name: after
        in: query
        description: A version. Pass the previous page's `next`. By default `0`.
        required: false
        schema: {type: integer, minimum: 0, default: 0}
      - name: limit
        in: query
        description: A page also ends before it passes 1 MB. By default `200`.
        required: false
        schema: {type: integer, maximum: 500, minimum: 1, default: 200}
      - name: as
        in: query
        description: '`all` sees everything, `public` what a spectator saw, and a player id what that seat saw. By default
          `"all"`.'
        required: false
        schema: {type: string, default: all}
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
              examples:
                codenames:
                  value:
                    format: 1
                    match_id: S7XFZEKQ2CKR
                    game: codenames
                    as: all
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {team: blue, role: operative}
                      wins: 1
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {team: blue, role: spymaster}
                      wins: 1
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: spymaster}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p5
                      name: Emi
                      host: false
                      computer: false
                      bot: false
                      seat: {team: red, role: operative}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    outcome:
                      winner: blue
                      winners: [p2, p1]
                      reason: agents_found
                      score: null
                      enemy_left: null
                    review:
                      clues:
                      - version: 11
                        team: blue
                        word: childhood
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: []
                        ruling: null
                      - version: 13
                        team: red
                        word: journey
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [13]
                        ruling: null
                      - version: 15
                        team: blue
                        word: mystery
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [17]
                        ruling: stood
                      - version: 22
                        team: red
                        word: childhood
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 26
                        team: blue
                        word: journey
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [11]
                        ruling: null
                      - version: 28
                        team: red
                        word: journey
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [8]
                        ruling: stood
                      - version: 32
                        team: blue
                        word: journey
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 36
                        team: red
                        word: mystery
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [21]
                        ruling: null
                      - version: 38
                        team: blue
                        word: mystery
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [9]
                        ruling: stood
                      - version: 43
                        team: red
                        word: childhood
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 47
                        team: blue
                        word: mystery
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [5]
                        ruling: null
                      - version: 49
                        team: red
                        word: journey
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [22]
                        ruling: stood
                      - version: 53
                        team: blue
                        word: journey
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 57
                        team: red
                        word: mystery
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [16]
                        ruling: null
                      - version: 59
                        team: blue
                        word: mystery
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 63
                        team: red
                        word: childhood
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: [18]
                        ruling: null
                      - version: 66
                        team: blue
                        word: childhood
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [15]
                        ruling: stood
                      - version: 70
                        team: red
                        word: journey
                        count: 1
                        by: p3
                        name: Chika
                        intent: null
                        guesses: []
                        ruling: conceded
                      - version: 74
                        team: blue
                        word: journey
                        count: 1
                        by: p2
                        name: Ben
                        intent: null
                        guesses: [6]
                        ruling: null
                    frames:
                    - version: 6
                      step: 1
                      at: '2027-01-09T10:03:12Z'
                      actor: p1
                      events:
                      - type: started
                        text: {en: The match began., ja: 試合開始です！}
                      - type: teams_formed
                        text: {en: The teams were formed., ja: チームが決まりました。}
                        mode: teams
                        red:
                          spymaster: p3
                          operatives: [p4]
                        blue:
                          spymaster: p2
                          operatives: [p1]
                      - type: board_dealt
                        text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
                        words: [BELT, SEAL, MUG, HONEY, COOKIE, AIRPORT, PARADE, DOLPHIN, TIP, QUARTER, BRANCH, MARBLE, CANNON,
                          FLOOR, GINGER, GRILL, MAZE, DAM, PINE, MARKET, SWITCH, ANCHOR, PITCHER, NUT, TREASURE]
                      - type: turn_passed
                        text: {en: It is Blue's turn., ja: 青チームのターンです。}
                        to: blue
                        phase: clue
                      view:
                        match_id: S7XFZEKQ2CKR
                        game: codenames
                        status: playing
                        version: 6
                        step: 1
                        options:
                          turn_seconds: 120
                          mode: auto
                          language: en
                          words: null
                          extra_words: null
                          clue_check: refuse
                        players:
                        - id: p1
                          name: Aki
                          host: true
                          computer: false
                          bot: false
                          seat: {team: blue, role: operative}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p2
                          name: Ben
                          host: false
                          computer: false
                          bot: false
                          seat: {team: blue, role: spymaster}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p3
                          name: Chika
                          host: false
                          computer: false
                          bot: false
                          seat: {team: red, role: spymaster}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p4
                          name: Dan
                          host: false
                          computer: false
                          bot: false
                          seat: {team: red, role: operative}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        requests: []
                        host_bid: null
                        locked: false
                        waiting_for: [p2]
                        deadline: '2027-01-09T10:05:12Z'
                        paused: null
                        abandon_after: '2027-01-09T11:05:12Z'
                        expires: '2028-01-09T10:03:03Z'
                        rematch: false
                        table:
                          mode: teams
                          cards:
                          - {word: BELT, identity: null}
                          - {word: SEAL, identity: null}
                          - {word: MUG, identity: null}
                          - {word: HONEY, identity: null}
                          - {word: COOKIE, identity: null}
                          - {word: AIRPORT, identity: null}
                          - {word: PARADE, identity: null}
                          - {word: DOLPHIN, identity: null}
                          - {word: TIP, identity: null}
                          - {word: QUARTER, identity: null}
                          - {word: BRANCH, identity: null}
                          - {word: MARBLE, identity: null}
                          - {word: CANNON, identity: null}
                          - {word: FLOOR, identity: null}
                          - {word: GINGER, identity: null}
                          - {word: GRILL, identity: null}
                          - {word: MAZE, identity: null}
                          - {word: DAM, identity: null}
                          - {word: PINE, identity: null}
                          - {word: MARKET, identity: null}
                          - {word: SWITCH, identity: null}
                          - {word: ANCHOR, identity: null}
                          - {word: PITCHER, identity: null}
                          - {word: NUT, identity: null}
                          - {word: TREASURE, identity: null}
                          teams:
                            red:
                              spymaster: p3
                              operatives: [p4]
                              left: 8
                            blue:
                              spymaster: p2
                              operatives: [p1]
                              left: 9
                          turn: blue
                          phase: clue
                          clue: null
                          clues: []
                          suggestions: {}
                        outcome: null
                        verdict: null
                        reveal:
                          key: [blue, bystander, red, red, bystander, bystander, blue, assassin, blue, blue, red, bystander,
                            bystander, blue, red, bystander, blue, blue, red, red, blue, bystander, blue, red, red]
                        you: null
                        secret: null
                        legal_actions: []
                    next: 6
                timebomb:
                  value:
                    format: 1
                    match_id: XQTZ42VHZEKB
                    game: timebomb
                    as: all
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 1
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    outcome:
                      winner: bomber
                      winners: [p2]
                      reason: boom
                    review:
                      claims:
                      - version: 11
                        round: 1
                        player: p1
                        name: Aki
                        defuse: 1
                        boom: false
                        truthful: false
                        corrected: false
                        held: {defuse: 0, boom: 0, silence: 4}
                    frames:
                    - version: 6
                      step: 1
                      at: '2027-01-09T10:25:54Z'
                      actor: null
                      events:
                      - type: seat_requested
                        text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                        request: r1
                        name: Emi
                        replaces: null
                        computer: false
                        bot: false
                      view:
                        match_id: XQTZ42VHZEKB
                        game: timebomb
                        status: playing
                        version: 6
                        step: 1
                        options: {turn_seconds: 120, spy: false}
                        players:
                        - id: p1
                          name: Aki
                          host: true
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p2
                          name: Ben
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p3
                          name: Chika
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p4
                          name: Dan
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        requests:
                        - id: r1
                          name: Emi
                          replaces: null
                          admit_after: null
                          anybody_may_admit_after: null
                          self_admit_after: null
                          computer: false
                          bot: false
                          by: null
                        host_bid: null
                        locked: false
                        waiting_for: [p1]
                        deadline: '2027-01-09T10:27:51Z'
                        paused: null
                        abandon_after: '2027-01-09T11:27:51Z'
                        expires: '2028-01-09T10:25:45Z'
                        rematch: false
                        table:
                          round: 1
                          cuts_left: 4
                          nipper: p1
                          defused: 0
                          to_defuse: 4
                          role_pool: {police: 3, bomber: 2, spy: 0}
                          hands:
                            p1: [null, null, null, null, null]
                            p2: [null, null, null, null, null]
                            p3: [null, null, null, null, null]
                            p4: [null, null, null, null, null]
                          cuts: []
                          claims: {}
                          outdated_claims: []
                        outcome: null
                        verdict: null
                        reveal:
                          roles: {p1: police, p2: bomber, p3: police, p4: police}
                          unused_roles: [bomber]
                          hands:
                            p1: [silence, silence, silence, silence, silence]
                            p2: [silence, silence, silence, silence, silence]
                            p3: [boom, silence, silence, silence, silence]
                            p4: [defuse, silence, defuse, defuse, defuse]
                        you: null
                        secret: null
                        legal_actions: []
                    next: 6
                duet:
                  value:
                    format: 1
                    match_id: D0F025HXWVG0
                    game: duet
                    as: all
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: {side: b}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p5
                      name: Emi
                      host: false
                      computer: false
                      bot: false
                      seat: {side: a}
                      wins: 0
                      in_chat: false
                      seen_at: null
                    outcome:
                      winner: enemy
                      winners: []
                      reason: assassin
                    review:
                      clues:
                      - side: a
                        word: journey
                        count: 1
                        version: 10
                        by: p3
                        name: Chika
                        intent: null
                        guesses: []
                        ruling: null
                      - side: b
                        word: childhood
                        count: 1
                        version: 12
                        by: p1
                        name: Aki
                        intent: null
                        guesses: [15]
                        ruling: null
                      - side: a
                        word: mystery
                        count: 1
                        version: 14
                        by: p4
                        name: Dan
                        intent: null
                        guesses: [11]
                        ruling: null
                    frames:
                    - version: 6
                      step: 1
                      at: '2027-01-09T10:48:33Z'
                      actor: null
                      events:
                      - type: seat_requested
                        text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                        request: r1
                        name: Emi
                        replaces: null
                        computer: false
                        bot: false
                      view:
                        match_id: D0F025HXWVG0
                        game: duet
                        status: playing
                        version: 6
                        step: 1
                        options:
                          turn_seconds: 120
                          language: en
                          words: null
                          extra_words: null
                          clue_check: refuse
                          turns: 9
                        players:
                        - id: p1
                          name: Aki
                          host: true
                          computer: false
                          bot: false
                          seat: {side: b}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p2
                          name: Ben
                          host: false
                          computer: false
                          bot: false
                          seat: {side: b}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p3
                          name: Chika
                          host: false
                          computer: false
                          bot: false
                          seat: {side: a}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p4
                          name: Dan
                          host: false
                          computer: false
                          bot: false
                          seat: {side: a}
                          wins: 0
                          in_chat: false
                          seen_at: null
                        requests:
                        - id: r1
                          name: Emi
                          replaces: null
                          admit_after: null
                          anybody_may_admit_after: null
                          self_admit_after: null
                          computer: false
                          bot: false
                          by: null
                        host_bid: null
                        locked: false
                        waiting_for: [p3, p4, p1, p2]
                        deadline: '2027-01-09T10:50:30Z'
                        paused: null
                        abandon_after: '2027-01-09T11:50:30Z'
                        expires: '2028-01-09T10:48:24Z'
                        rematch: false
                        table:
                          cards:
                          - word: ECHO
                            found: false
                            missed_by: []
                          - word: MOON
                            found: false
                            missed_by: []
                          - word: COMET
                            found: false
                            missed_by: []
                          - word: INK
                            found: false
                            missed_by: []
                          - word: REED
                            found: false
                            missed_by: []
                          - word: FIELD
                            found: false
                            missed_by: []
                          - word: MUG
                            found: false
                            missed_by: []
                          - word: WING
                            found: false
                            missed_by: []
                          - word: ALARM
                            found: false
                            missed_by: []
                          - word: SPINE
                            found: false
                            missed_by: []
                          - word: FAIRY
                            found: false
                            missed_by: []
                          - word: SPONGE
                            found: false
                            missed_by: []
                          - word: CAVE
                            found: false
                            missed_by: []
                          - word: WIZARD
                            found: false
                            missed_by: []
                          - word: FUDGE
                            found: false
                            missed_by: []
                          - word: DAM
                            found: false
                            missed_by: []
                          - word: RICE
                            found: false
                            missed_by: []
                          - word: PICNIC
                            found: false
                            missed_by: []
                          - word: PLANET
                            found: false
                            missed_by: []
                          - word: BUTTER
                            found: false
                            missed_by: []
                          - word: RELAY
                            found: false
                            missed_by: []
                          - word: BACKPACK
                            found: false
                            missed_by: []
                          - word: DEGREE
                            found: false
                            missed_by: []
                          - word: DUCK
                            found: false
                            missed_by: []
                          - word: SEAL
                            found: false
                            missed_by: []
                          sides:
                            a:
                              players: [p3, p4]
                              done: false
                            b:
                              players: [p1, p2]
                              done: false
                          giver: null
                          phase: clue
                          turns_left: 9
                          agents_left: 15
                          clue: null
                          clues: []
                          last_guess: null
                          suggestions: {}
                        outcome: null
                        verdict: null
                        reveal:
                          keys:
                            a: [agent, agent, bystander, bystander, bystander, bystander, bystander, bystander, bystander,
                              bystander, agent, assassin, bystander, assassin, bystander, agent, agent, agent, bystander,
                              assassin, agent, bystander, bystander, agent, agent]
                            b: [bystander, agent, bystander, bystander, bystander, agent, bystander, agent, assassin, bystander,
                              bystander, assassin, bystander, bystander, agent, bystander, bystander, agent, agent, agent,
                              agent, agent, bystander, assassin, bystander]
                        you: null
                        secret: null
                        legal_actions: []
                    next: 6
                wordwolf:
                  value:
                    format: 1
                    match_id: WKG3QM1WEKTT
                    game: wordwolf
                    as: all
                    players:
                    - id: p1
                      name: Aki
                      host: true
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p2
                      name: Ben
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p3
                      name: Chika
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 0
                      in_chat: false
                      seen_at: null
                    - id: p4
                      name: Dan
                      host: false
                      computer: false
                      bot: false
                      seat: null
                      wins: 1
                      in_chat: false
                      seen_at: null
                    outcome:
                      winner: wolves
                      winners: [p4]
                      reason: escaped
                    review: null
                    frames:
                    - version: 6
                      step: 1
                      at: '2027-01-09T11:23:33Z'
                      actor: null
                      events:
                      - type: seat_requested
                        text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                        request: r1
                        name: Emi
                        replaces: null
                        computer: false
                        bot: false
                      view:
                        match_id: WKG3QM1WEKTT
                        game: wordwolf
                        status: playing
                        version: 6
                        step: 1
                        options: {language: en, wolves: 1, talk_seconds: 120}
                        players:
                        - id: p1
                          name: Aki
                          host: true
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p2
                          name: Ben
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p3
                          name: Chika
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        - id: p4
                          name: Dan
                          host: false
                          computer: false
                          bot: false
                          seat: null
                          wins: 0
                          in_chat: false
                          seen_at: null
                        requests:
                        - id: r1
                          name: Emi
                          replaces: null
                          admit_after: null
                          anybody_may_admit_after: null
                          self_admit_after: null
                          computer: false
                          bot: false
                          by: null
                        host_bid: null
                        locked: false
                        waiting_for: [p1, p2, p3, p4]
                        deadline: '2027-01-09T11:25:30Z'
                        paused: null
                        abandon_after: '2027-01-09T12:25:30Z'
                        expires: '2028-01-09T11:23:24Z'
                        rematch: false
                        table:
                          phase: talk
                          players: [p1, p2, p3, p4]
                          voted: []
                          candidates: [p1, p2, p3, p4]
                          ballots: []
                          accused: null
                          wolves: 1
                        outcome: null
                        verdict: null
                        reveal:
                          words: {p1: koala, p2: koala, p3: koala, p4: panda}
                          wolves: [p4]
                        you: null
                        secret: null
                        legal_actions: []
                    next: 6
        '403':
          $ref: '#/components/responses/MatchNotOverProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '422':
          $ref: '#/components/responses/InvalidRequestProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/analysis:
    get:
      operationId: get_analysis
      tags: [History]
      summary: Tells the story of a match that is over, with who was winning when, and what a computer makes of its moves.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/If-None-Match'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              examples:
                codenames:
                  value:
                    game: codenames
                    chances:
                    - version: 6
                      sides: {red: 0.4982, blue: 0.5018}
                    - version: 7
                      sides: {red: 0.1565, blue: 0.8435}
                    - version: 8
                      sides: {red: 0.2216, blue: 0.7784}
                    - version: 9
                      sides: {red: 0.2147, blue: 0.7853}
                    - version: 10
                      sides: {red: 0.2093, blue: 0.7907}
                    - version: 11
                      sides: {red: 0.2056, blue: 0.7944}
                    - version: 12
                      sides: {red: 0.0325, blue: 0.9675}
                    - version: 13
                      sides: {red: 0.028, blue: 0.972}
                    - version: 14
                      sides: {red: 0.0229, blue: 0.9771}
                    - version: 15
                      sides: {red: 0.0189, blue: 0.9811}
                    - version: 16
                      sides: {red: 0.0188, blue: 0.9812}
                    - version: 17
                      sides: {red: 0.005, blue: 0.995}
                    - version: 18
                      sides: {red: 0.005, blue: 0.995}
                    - version: 19
                      sides: {red: 0.005, blue: 0.995}
                    - version: 20
                      sides: {red: 0.005, blue: 0.995}
                    - version: 21
                      sides: {red: 0.005, blue: 0.995}
                    story: []
                    turning_point: null
                    clues:
                    - version: 8
                      word: container
                      alternative:
                        word: container
                        count: 2
                        intent: [16, 5]
                    - version: 13
                      word: ice
                      alternative:
                        word: ice
                        count: 2
                        intent: [10, 18]
                    - version: 18
                      word: build
                      alternative:
                        word: build
                        count: 2
                        intent: [13, 14]
                timebomb:
                  value:
                    game: timebomb
                    chances:
                    - version: 5
                      sides: {police: 0.2479, bomber: 0.7521}
                    - version: 10
                      sides: {police: 0.2144, bomber: 0.7856}
                    - version: 11
                      sides: {police: 0.2451, bomber: 0.7549}
                    story: []
                    turning_point: null
                    cuts:
                    - version: 10
                      by: p3
                      target: p4
                      wire: silence
                      timed_out: false
                      blind: {defuse: 0.2, boom: 0.06666666666666667}
                      seats:
                        p1: {defuse: 0.11121, boom: 0.117067, bomber: 0.456392}
                        p2: {defuse: 0.324128, boom: 0.050979, bomber: 0.579482}
                        p4: {defuse: 0.164662, boom: 0.031954, bomber: 0.507734}
                      luck: null
                    - version: 11
                      by: p4
                      target: p1
                      wire: silence
                      timed_out: false
                      blind: {defuse: 0.2, boom: 0.06666666666666667}
                      seats:
                        p1: {defuse: 0.07087, boom: 0.146479, bomber: 0.200584}
                        p2: {defuse: 0.351479, boom: 0.033222, bomber: 0.32965}
                        p3: {defuse: 0.177651, boom: 0.0203, bomber: 0.269182}
                      luck: null
                    suspicion:
                    - version: 5
                      seats: {p1: 0.4, p2: 0.4, p3: 0.4, p4: 0.4}
                    - version: 6
                      seats: {p1: 0.386064, p2: 0.455744, p3: 0.386064, p4: 0.386064}
                    - version: 7
                      seats: {p1: 0.378527, p2: 0.458699, p3: 0.40572, p4: 0.378527}
                    - version: 8
                      seats: {p1: 0.362174, p2: 0.463948, p3: 0.405852, p4: 0.405852}
                    - version: 10
                      seats: {p1: 0.361165, p2: 0.462117, p3: 0.407556, p4: 0.407995}
                    - version: 11
                      seats: {p1: 0.352259, p2: 0.437774, p3: 0.395094, p4: 0.462614}
                duet:
                  value:
                    game: duet
                    chances:
                    - version: 6
                      sides: {players: 0.7641, enemy: 0.2359}
                    - version: 8
                      sides: {players: 0.7575, enemy: 0.2425}
                    - version: 11
                      sides: {players: 0.7991, enemy: 0.2009}
                    - version: 14
                      sides: {players: 0.8036, enemy: 0.1964}
                    story: []
                    turning_point: null
                    clues:
                    - version: 8
                      word: coin
                      alternative:
                        word: coin
                        count: 2
                        intent: [9, 12]
        '304':
          description: The answer is still the one that `If-None-Match` names.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '403':
          $ref: '#/components/responses/MatchNotOverProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/rematch:
    post:
      operationId: open_rematch
      tags: [Seats]
      summary: Gives the caller a ticket for the follow-up of a match that is over.
      description: |-
        The first call opens that lobby, with the same players, game and options, and the caller as its host. If the
        room's link opened it, the caller is seated there if that is still possible.
      security:
      - token: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: 1PFHWAA4GD4E
                    room_id: null
                    player_id: p1
                    request_id: null
                    token: <token>
                    view:
                      match_id: 1PFHWAA4GD4E
                      game: wordwolf
                      status: lobby
                      version: 1
                      step: 0
                      options: {language: en, wolves: 1, talk_seconds: 120}
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:11:12Z'
                      - id: p2
                        name: Ben
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 1
                        in_chat: false
                        seen_at: '2027-01-09T11:11:12Z'
                      - id: p3
                        name: Chika
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:11:12Z'
                      - id: p4
                        name: Dan
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:11:12Z'
                      - id: p5
                        name: Emi
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:11:12Z'
                      requests: []
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T11:11:12Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: p1
                      secret: null
                      legal_actions:
                      - type: rename
                        needs: [name]
                        fields:
                          name: {type: string, minLength: 1, maxLength: 32}
                        step: 0
                      - {type: leave, step: 0}
                      - {type: start, step: 0}
                      - {type: kick, player: p2, step: 0}
                      - {type: kick, player: p3, step: 0}
                      - {type: kick, player: p4, step: 0}
                      - {type: kick, player: p5, step: 0}
                      - type: configure
                        needs: [options]
                        step: 0
                      - {type: make_host, player: p2, step: 0}
                      - {type: make_host, player: p3, step: 0}
                      - {type: make_host, player: p4, step: 0}
                      - {type: make_host, player: p5, step: 0}
                      - {type: abort, step: 0}
                      - {type: lock, step: 0}
                      - type: say
                        needs: [message]
                        fields:
                          message: {type: string, minLength: 1, maxLength: 200}
                        step: 0
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          description: '`token_missing`, `token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenMissingProblem'
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_missing: '#/components/schemas/TokenMissingProblem'
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_missing:
                  $ref: '#/components/examples/token_missing'
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '403':
          description: '`not_seated`, `locked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/NotSeatedProblem'
                - $ref: '#/components/schemas/LockedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    not_seated: '#/components/schemas/NotSeatedProblem'
                    locked: '#/components/schemas/LockedProblem'
              examples:
                not_seated:
                  $ref: '#/components/examples/not_seated'
                locked:
                  $ref: '#/components/examples/locked'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '409':
          $ref: '#/components/responses/WrongPhaseProblem'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/captions:
    post:
      operationId: caption_frames
      tags: [History]
      summary: Words the frames of a replay file whose events have no `text`. It reads no match and stores nothing.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FileFrames'
            examples:
              example:
                value:
                  frames:
                  - events:
                    - type: seat_requested
                      text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                      request: r1
                      name: Emi
                      replaces: null
                      computer: false
                      bot: false
                    view:
                      match_id: WKG3QM1WEKTT
                      game: wordwolf
                      status: playing
                      version: 6
                      step: 1
                      options: {language: en, wolves: 1, talk_seconds: 120}
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: null
                      - id: p2
                        name: Ben
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: null
                      - id: p3
                        name: Chika
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: null
                      - id: p4
                        name: Dan
                        host: false
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: null
                      requests:
                      - id: r1
                        name: Emi
                        replaces: null
                        admit_after: null
                        anybody_may_admit_after: null
                        self_admit_after: null
                        computer: false
                        bot: false
                        by: null
                      host_bid: null
                      locked: false
                      waiting_for: [p1, p2, p3, p4]
                      deadline: '2027-01-09T11:25:30Z'
                      paused: null
                      abandon_after: '2027-01-09T12:25:30Z'
                      expires: '2028-01-09T11:23:24Z'
                      rematch: false
                      table:
                        phase: talk
                        players: [p1, p2, p3, p4]
                        voted: []
                        candidates: [p1, p2, p3, p4]
                        ballots: []
                        accused: null
                        wolves: 1
                      outcome: null
                      verdict: null
                      reveal:
                        words: {p1: koala, p2: koala, p3: koala, p4: panda}
                        wolves: [p4]
                      you: null
                      secret: null
                      legal_actions: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Captions'
              examples:
                example:
                  value:
                    frames:
                    - texts:
                      - {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
                      verdict: null
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/word-lists/preview:
    post:
      operationId: preview_word_list
      tags: [Play]
      summary: 'Shows how a word list would be read: its words, its bad rows, and what was left out. It stores nothing.'
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DraftList'
            examples:
              example:
                value:
                  words: |-
                    id,word,note
                    1,fox,red
                    2,-owl,
                    3,Fox,
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ListPreview'
              examples:
                example:
                  value:
                    words:
                    - {word: fox}
                    - {word: -owl}
                    faults: []
                    strays:
                    - word: -owl
                      doubt: mark
                      meant: [owl]
                    dropped:
                    - {number: 1, text: 'id,word,note', why: heading}
                    - {number: 4, text: Fox, why: repeat}
                    dropped_count: 2
                    columns:
                    - number: 1
                      name: id
                      sample: ['1', '2', '3']
                    - number: 2
                      name: word
                      sample: [fox, -owl, Fox]
                    - number: 3
                      name: note
                      sample: [red]
                    column: 2
                    groups: []
                    group: null
                    text: null
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms:
    post:
      operationId: create_room
      tags: [Rooms]
      summary: Opens a room and its first lobby, with the caller as the host.
      security: []
      parameters:
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            examples:
              codenames:
                value:
                  game: codenames
                  name: Aki
                  options: {turn_seconds: 120}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: 0WEJGEN6W7YF
                    room_id: 4MTQPE2VN5S4
                    player_id: p1
                    request_id: null
                    token: <token>
                    view:
                      match_id: 0WEJGEN6W7YF
                      game: codenames
                      status: lobby
                      version: 1
                      step: 0
                      options:
                        turn_seconds: 120
                        mode: auto
                        language: en
                        words: null
                        extra_words: null
                        clue_check: refuse
                      players:
                      - id: p1
                        name: Aki
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:28:57Z'
                      requests: []
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T11:28:57Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: p1
                      secret: null
                      legal_actions:
                      - {type: sit, team: red, role: spymaster, step: 0}
                      - {type: sit, team: red, role: operative, step: 0}
                      - {type: sit, team: red, role: null, step: 0}
                      - {type: sit, team: blue, role: spymaster, step: 0}
                      - {type: sit, team: blue, role: operative, step: 0}
                      - {type: sit, team: blue, role: null, step: 0}
                      - {type: sit, team: null, role: spymaster, step: 0}
                      - {type: sit, team: null, role: operative, step: 0}
                      - {type: sit, team: null, role: null, step: 0}
                      - type: rename
                        needs: [name]
                        fields:
                          name: {type: string, minLength: 1, maxLength: 32}
                        step: 0
                      - {type: leave, step: 0}
                      - type: configure
                        needs: [options]
                        step: 0
                      - {type: abort, step: 0}
                      - {type: lock, step: 0}
                      - {type: add_computer, step: 0}
                      - type: say
                        needs: [message]
                        fields:
                          message: {type: string, minLength: 1, maxLength: 200}
                        step: 0
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          $ref: '#/components/responses/TokenRevokedProblem'
        '403':
          $ref: '#/components/responses/PassphraseRequiredProblem'
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room_id}:
    get:
      operationId: get_room
      tags: [Rooms]
      summary: Says which match is a room's current one, and gives its past matches and standings.
      security: []
      parameters:
      - $ref: '#/components/parameters/room_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              examples:
                example:
                  value:
                    room_id: 4MTQPE2VN5S4
                    match_id: D4JNT8NW09SV
                    expires: '2028-01-09T11:30:45Z'
                    matches:
                    - match_id: 0WEJGEN6W7YF
                      game: codenames
                      ended_at: '2027-01-09T11:30:45Z'
                      players: [Aki, Ben]
                      winners: []
                    standings:
                    - played: 1
                      wins: 0
                      name: Aki
                      computer: false
                      games:
                        codenames: {played: 1, wins: 0}
                    - played: 1
                      wins: 0
                      name: Ben
                      computer: false
                      games:
                        codenames: {played: 1, wins: 0}
                    expected: [Aki]
        '404':
          $ref: '#/components/responses/RoomNotFoundProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room_id}/players:
    post:
      operationId: join_room
      tags: [Rooms]
      summary: Joins a room's lobby. If its match is over, this opens the next one, with the caller as its host and only person.
      description: With a token of one of the room's matches, a holder who has a seat in the current match gets that seat.
      security:
      - token: []
      - {}
      parameters:
      - $ref: '#/components/parameters/room_id'
      - $ref: '#/components/parameters/Idempotency-Key'
      - $ref: '#/components/parameters/Accept-Language'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoomPlayer'
            examples:
              example:
                value: {name: Ben}
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ticket'
              examples:
                example:
                  value:
                    match_id: D4JNT8NW09SV
                    room_id: 4MTQPE2VN5S4
                    player_id: p1
                    request_id: null
                    token: <token>
                    view:
                      match_id: D4JNT8NW09SV
                      game: codenames
                      status: lobby
                      version: 1
                      step: 0
                      options:
                        turn_seconds: 120
                        mode: auto
                        language: en
                        words: null
                        extra_words: null
                        clue_check: refuse
                      players:
                      - id: p1
                        name: Ben
                        host: true
                        computer: false
                        bot: false
                        seat: null
                        wins: 0
                        in_chat: false
                        seen_at: '2027-01-09T11:30:45Z'
                      requests: []
                      host_bid: null
                      locked: false
                      waiting_for: [p1]
                      deadline: null
                      paused: null
                      abandon_after: null
                      expires: '2028-01-09T11:30:45Z'
                      rematch: false
                      table: null
                      outcome: null
                      verdict: null
                      reveal: null
                      you: p1
                      secret: null
                      legal_actions:
                      - {type: sit, team: red, role: spymaster, step: 0}
                      - {type: sit, team: red, role: operative, step: 0}
                      - {type: sit, team: red, role: null, step: 0}
                      - {type: sit, team: blue, role: spymaster, step: 0}
                      - {type: sit, team: blue, role: operative, step: 0}
                      - {type: sit, team: blue, role: null, step: 0}
                      - {type: sit, team: null, role: spymaster, step: 0}
                      - {type: sit, team: null, role: operative, step: 0}
                      - {type: sit, team: null, role: null, step: 0}
                      - type: rename
                        needs: [name]
                        fields:
                          name: {type: string, minLength: 1, maxLength: 32}
                        step: 0
                      - {type: leave, step: 0}
                      - type: configure
                        needs: [options]
                        step: 0
                      - {type: abort, step: 0}
                      - {type: lock, step: 0}
                      - {type: add_computer, step: 0}
                      - type: say
                        needs: [message]
                        fields:
                          message: {type: string, minLength: 1, maxLength: 200}
                        step: 0
        '400':
          $ref: '#/components/responses/MalformedJsonProblem'
        '401':
          description: '`token_invalid`, `token_revoked`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/TokenInvalidProblem'
                - $ref: '#/components/schemas/TokenRevokedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    token_invalid: '#/components/schemas/TokenInvalidProblem'
                    token_revoked: '#/components/schemas/TokenRevokedProblem'
              examples:
                token_invalid:
                  $ref: '#/components/examples/token_invalid'
                token_revoked:
                  $ref: '#/components/examples/token_revoked'
        '403':
          $ref: '#/components/responses/LockedProblem'
        '404':
          description: '`match_not_found`, `room_not_found`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/MatchNotFoundProblem'
                - $ref: '#/components/schemas/RoomNotFoundProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    match_not_found: '#/components/schemas/MatchNotFoundProblem'
                    room_not_found: '#/components/schemas/RoomNotFoundProblem'
              examples:
                match_not_found:
                  $ref: '#/components/examples/match_not_found'
                room_not_found:
                  $ref: '#/components/examples/room_not_found'
        '409':
          description: '`wrong_phase`, `too_soon`, `match_full`, `name_taken`, `limit_reached`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/TooSoonProblem'
                - $ref: '#/components/schemas/MatchFullProblem'
                - $ref: '#/components/schemas/NameTakenProblem'
                - $ref: '#/components/schemas/LimitReachedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    too_soon: '#/components/schemas/TooSoonProblem'
                    match_full: '#/components/schemas/MatchFullProblem'
                    name_taken: '#/components/schemas/NameTakenProblem'
                    limit_reached: '#/components/schemas/LimitReachedProblem'
              examples:
                wrong_phase:
                  $ref: '#/components/examples/wrong_phase'
                too_soon:
                  $ref: '#/components/examples/too_soon'
                match_full:
                  $ref: '#/components/examples/match_full'
                name_taken:
                  $ref: '#/components/examples/name_taken'
                limit_reached:
                  $ref: '#/components/examples/limit_reached'
        '413':
          $ref: '#/components/responses/BodyTooLargeProblem'
        '422':
          description: '`invalid_request`, `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                oneOf:
                - $ref: '#/components/schemas/InvalidRequestProblem'
                - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_request: '#/components/schemas/InvalidRequestProblem'
                    idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                idempotency_key_reused:
                  $ref: '#/components/examples/idempotency_key_reused'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /openapi.yaml:
    get:
      operationId: get_openapi
      tags: [Server]
      summary: Gives this document, with all the games that are installed on this server.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            application/yaml:
              schema: {type: object}
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        default:
          $ref: '#/components/responses/Problem'
  /docs:
    get:
      operationId: get_docs
      tags: [Server]
      summary: Renders this document as a page.
      security: []
      parameters:
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            text/html:
              schema: {type: string}
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/matches/{match_id}/invitation.svg:
    get:
      operationId: get_invitation
      tags: [Seats]
      summary: Draws the link that invites to this match as a QR code.
      security: []
      parameters:
      - $ref: '#/components/parameters/match_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
        '404':
          $ref: '#/components/responses/MatchNotFoundProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
  /v1/rooms/{room_id}/invitation.svg:
    get:
      operationId: get_room_invitation
      tags: [Rooms]
      summary: Draws the link that invites to this room as a QR code.
      security: []
      parameters:
      - $ref: '#/components/parameters/room_id'
      - $ref: '#/components/parameters/Accept-Language'
      responses:
        '200':
          description: OK
          content:
            image/svg+xml:
              schema: {type: string}
        '404':
          $ref: '#/components/responses/RoomNotFoundProblem'
        '429':
          $ref: '#/components/responses/RateLimitedProblem'
        '500':
          $ref: '#/components/responses/InternalErrorProblem'
        '503':
          $ref: '#/components/responses/UnavailableProblem'
        default:
          $ref: '#/components/responses/Problem'
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: 'A ticket''s token, as `Authorization: Bearer <token>`. It is for one match, and ends when its holder leaves,
        or is kicked, replaced or declined. A bad one gets 401, never the spectator''s view.'
  parameters:
    match_id:
      name: match_id
      in: path
      required: true
      description: '12 characters of Crockford base32, read as people type them: in any case or width, with hyphens, O for
        0, and I or L for 1. Knowing it is the invitation.'
      schema: {type: string, minLength: 12}
    room_id:
      name: room_id
      in: path
      required: true
      description: Read like a match id. Knowing it is the invitation to all of the room's matches.
      schema: {type: string, minLength: 12}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: 'A fresh UUID for each command. Sent again with the same key and body, a command adds no commit and answers
        with its first status and the current view. On a route without a token, the key buys the same ticket for an hour:
        keep it as secret as a token.'
      schema: {type: string, minLength: 16, maxLength: 128}
    If-None-Match:
      name: If-None-Match
      in: header
      description: The `ETag` of the answer that you have. If it is still current, the answer is 304.
      schema: {type: string}
    Accept-Language:
      name: Accept-Language
      in: header
      description: '`en` or `ja`: the language of errors and titles, which is otherwise English, and a new game''s default
        `language`, which is otherwise Japanese.'
      schema: {type: string}
  headers:
    ETag:
      description: Names this answer for this reader. Send it as `If-None-Match`.
      required: true
      schema: {type: string}
    Retry-After:
      description: Seconds to wait before sending the request again, with the same `Idempotency-Key`.
      required: true
      schema: {type: integer}
  responses:
    BodyTooLargeProblem:
      description: '`body_too_large`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/BodyTooLargeProblem'
          examples:
            body_too_large:
              $ref: '#/components/examples/body_too_large'
    HostOnlyProblem:
      description: '`host_only`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/HostOnlyProblem'
          examples:
            host_only:
              $ref: '#/components/examples/host_only'
    InternalErrorProblem:
      description: '`internal_error`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/InternalErrorProblem'
          examples:
            internal_error:
              $ref: '#/components/examples/internal_error'
    InvalidRequestProblem:
      description: '`invalid_request`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/InvalidRequestProblem'
          examples:
            invalid_request:
              $ref: '#/components/examples/invalid_request'
    LockedProblem:
      description: '`locked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/LockedProblem'
          examples:
            locked:
              $ref: '#/components/examples/locked'
    MalformedJsonProblem:
      description: '`malformed_json`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/MalformedJsonProblem'
          examples:
            malformed_json:
              $ref: '#/components/examples/malformed_json'
    MatchNotFoundProblem:
      description: '`match_not_found`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/MatchNotFoundProblem'
          examples:
            match_not_found:
              $ref: '#/components/examples/match_not_found'
    MatchNotOverProblem:
      description: '`match_not_over`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/MatchNotOverProblem'
          examples:
            match_not_over:
              $ref: '#/components/examples/match_not_over'
    PassphraseRequiredProblem:
      description: '`passphrase_required`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/PassphraseRequiredProblem'
          examples:
            passphrase_required:
              $ref: '#/components/examples/passphrase_required'
    Problem:
      description: Any other error.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    RateLimitedProblem:
      description: '`rate_limited`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/RateLimitedProblem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
      headers:
        Retry-After:
          description: Seconds to wait before sending the request again, with the same `Idempotency-Key`.
          required: false
          schema: {type: integer}
    RoomNotFoundProblem:
      description: '`room_not_found`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/RoomNotFoundProblem'
          examples:
            room_not_found:
              $ref: '#/components/examples/room_not_found'
    TokenRevokedProblem:
      description: '`token_revoked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/TokenRevokedProblem'
          examples:
            token_revoked:
              $ref: '#/components/examples/token_revoked'
    UnavailableProblem:
      description: '`unavailable`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/UnavailableProblem'
          examples:
            unavailable:
              $ref: '#/components/examples/unavailable'
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
    WrongPhaseProblem:
      description: '`wrong_phase`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/WrongPhaseProblem'
          examples:
            wrong_phase:
              $ref: '#/components/examples/wrong_phase'
  examples:
    malformed_json:
      value:
        status: 400
        title: Malformed JSON
        code: malformed_json
        detail: 'The body is not JSON: see line 1, column 10.'
    malformed_request:
      value:
        status: 400
        title: Malformed request
        code: malformed_request
        detail: This is not valid HTTP. Percent-encode the address, and keep the headers under 64 KB.
    token_missing:
      value:
        status: 401
        title: Token missing
        code: token_missing
        detail: 'This needs a seat. Send your ticket''s token as `Authorization: Bearer <token>`.'
    token_invalid:
      value:
        status: 401
        title: Token invalid
        code: token_invalid
        detail: 'This token is not valid for this match. Send the one from your ticket as `Authorization: Bearer <token>`.'
    token_revoked:
      value:
        status: 401
        title: Token revoked
        code: token_revoked
        detail: Your seat has gone to another device, another person or a computer. You can watch, or ask for it back.
    signature_invalid:
      value:
        status: 401
        title: Signature invalid
        code: signature_invalid
        detail: The request's signature is missing, wrong or too old.
    host_only:
      value: {status: 403, title: Host only, code: host_only, detail: Only the host may do that.}
    match_not_over:
      value:
        status: 403
        title: Match not over
        code: match_not_over
        detail: The replay and the analysis open once the match is over.
    not_seated:
      value:
        status: 403
        title: Not seated
        code: not_seated
        detail: You do not have a seat yet. Wait until your request is admitted.
    passphrase_required:
      value:
        status: 403
        title: Passphrase required
        code: passphrase_required
        detail: This server needs a passphrase to open a match. Ask whoever runs it.
    locked:
      value:
        status: 403
        title: Locked
        code: locked
        detail: The host has locked this table. Ask for a seat, and the host will answer.
    match_not_found:
      value:
        status: 404
        title: Match not found
        code: match_not_found
        detail: There is no such match. Check the code; the match may also have expired or been erased.
    room_not_found:
      value:
        status: 404
        title: Room not found
        code: room_not_found
        detail: There is no such room. Check the code; the room may also have expired or been erased.
    not_found:
      value:
        status: 404
        title: Not found
        code: not_found
        detail: There is nothing at this path. /docs lists the routes.
    method_not_allowed:
      value:
        status: 405
        title: Method not allowed
        code: method_not_allowed
        detail: This path takes GET, HEAD, OPTIONS.
    stale_step:
      value:
        status: 409
        title: Stale step
        code: stale_step
        detail: The match has moved on since you chose this. Look again, then choose.
    wrong_phase:
      value:
        status: 409
        title: Wrong phase
        code: wrong_phase
        detail: This match has started, and that is for the lobby.
    not_your_turn:
      value:
        status: 409
        title: Not your turn
        code: not_your_turn
        detail: The match is waiting for the spymaster whose turn it is.
    illegal_move:
      value:
        status: 409
        title: Illegal move
        code: illegal_move
        detail: You cannot kick yourself. Leave instead.
    too_soon:
      value:
        status: 409
        title: Too soon
        code: too_soon
        detail: The seat's holder has 24 more seconds to object. Admit the request after that.
    match_full:
      value:
        status: 409
        title: Match full
        code: match_full
        detail: Time Bomb has room for 8 players.
    name_taken:
      value:
        status: 409
        title: Name taken
        code: name_taken
        detail: A player is already called “Aki”. Choose another name.
    not_enough_players:
      value:
        status: 409
        title: Not enough players
        code: not_enough_players
        detail: Codenames needs 2 players or more.
    limit_reached:
      value:
        status: 409
        title: Limit reached
        code: limit_reached
        detail: 3 requests for that seat are open already. Its holder or the host can decline some.
    game_not_installed:
      value:
        status: 409
        title: Game not installed
        code: game_not_installed
        detail: This match needs the game “forehead”, which is no longer installed on this server. It opens again once the
          game is back.
    body_too_large:
      value:
        status: 413
        title: Body too large
        code: body_too_large
        detail: The body may be 256 KB at most.
    invalid_request:
      value:
        status: 422
        title: Invalid request
        code: invalid_request
        detail: 'name: This field is required.'
        errors:
        - {field: name, message: This field is required.}
        - {field: nmae, message: There is no such field. Check its spelling.}
    invalid_clue:
      value:
        status: 422
        title: Invalid clue
        code: invalid_clue
        detail: A clue cannot be a word on the board. “TREASURE” is still showing.
        rule: board_word
    idempotency_key_reused:
      value:
        status: 422
        title: Idempotency key reused
        code: idempotency_key_reused
        detail: This Idempotency-Key was used for another request. Use a fresh one for each command.
    rate_limited:
      value:
        status: 429
        title: Rate limited
        code: rate_limited
        detail: Too many requests are arriving. Wait a moment, then send it again.
    internal_error:
      value:
        status: 500
        title: Internal error
        code: internal_error
        detail: Something went wrong on the server.
    unavailable:
      value:
        status: 503
        title: Unavailable
        code: unavailable
        detail: 'The store did not answer. A command may have landed: send it again with the same Idempotency-Key.'
  schemas:
    AbortAction:
      description: The host gives up the match.
      type: object
      required: [type]
      properties:
        type: {const: abort, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: abort}
    AbortOffer:
      description: The host gives up the match.
      type: object
      required: [type, step]
      properties:
        type: {const: abort, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: abort, step: 0}
    AbortedEvent:
      description: The match was given up, and is over.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: aborted}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: aborted
        text: {en: The match was aborted., ja: 試合は中止になりました。}
    Action:
      description: One thing that a player does.
      oneOf:
      - $ref: '#/components/schemas/WithdrawAction'
      - $ref: '#/components/schemas/AdmitAction'
      - $ref: '#/components/schemas/DeclineAction'
      - $ref: '#/components/schemas/RenameAction'
      - $ref: '#/components/schemas/LeaveAction'
      - $ref: '#/components/schemas/StartAction'
      - $ref: '#/components/schemas/KickAction'
      - $ref: '#/components/schemas/HereAction'
      - $ref: '#/components/schemas/ConfigureAction'
      - $ref: '#/components/schemas/PauseAction'
      - $ref: '#/components/schemas/ResumeAction'
      - $ref: '#/components/schemas/CallTimeAction'
      - $ref: '#/components/schemas/MakeHostAction'
      - $ref: '#/components/schemas/TakeHostAction'
      - $ref: '#/components/schemas/KeepHostAction'
      - $ref: '#/components/schemas/AbortAction'
      - $ref: '#/components/schemas/LockAction'
      - $ref: '#/components/schemas/UnlockAction'
      - $ref: '#/components/schemas/NudgeAction'
      - $ref: '#/components/schemas/AddComputerAction'
      - $ref: '#/components/schemas/SayAction'
      - $ref: '#/components/schemas/AnySitAction'
      - $ref: '#/components/schemas/ClueAction'
      - $ref: '#/components/schemas/GuessAction'
      - $ref: '#/components/schemas/PassAction'
      - $ref: '#/components/schemas/SuggestAction'
      - $ref: '#/components/schemas/ChallengeAction'
      - $ref: '#/components/schemas/ConcedeAction'
      - $ref: '#/components/schemas/StandAction'
      - $ref: '#/components/schemas/CoverAction'
      - $ref: '#/components/schemas/CutAction'
      - $ref: '#/components/schemas/ClaimAction'
      - $ref: '#/components/schemas/VoteAction'
      - $ref: '#/components/schemas/AnswerAction'
      discriminator:
        propertyName: type
        mapping:
          withdraw: '#/components/schemas/WithdrawAction'
          admit: '#/components/schemas/AdmitAction'
          decline: '#/components/schemas/DeclineAction'
          rename: '#/components/schemas/RenameAction'
          leave: '#/components/schemas/LeaveAction'
          start: '#/components/schemas/StartAction'
          kick: '#/components/schemas/KickAction'
          here: '#/components/schemas/HereAction'
          configure: '#/components/schemas/ConfigureAction'
          pause: '#/components/schemas/PauseAction'
          resume: '#/components/schemas/ResumeAction'
          call_time: '#/components/schemas/CallTimeAction'
          make_host: '#/components/schemas/MakeHostAction'
          take_host: '#/components/schemas/TakeHostAction'
          keep_host: '#/components/schemas/KeepHostAction'
          abort: '#/components/schemas/AbortAction'
          lock: '#/components/schemas/LockAction'
          unlock: '#/components/schemas/UnlockAction'
          nudge: '#/components/schemas/NudgeAction'
          add_computer: '#/components/schemas/AddComputerAction'
          say: '#/components/schemas/SayAction'
          sit: '#/components/schemas/AnySitAction'
          clue: '#/components/schemas/ClueAction'
          guess: '#/components/schemas/GuessAction'
          pass: '#/components/schemas/PassAction'
          suggest: '#/components/schemas/SuggestAction'
          challenge: '#/components/schemas/ChallengeAction'
          concede: '#/components/schemas/ConcedeAction'
          stand: '#/components/schemas/StandAction'
          cover: '#/components/schemas/CoverAction'
          cut: '#/components/schemas/CutAction'
          claim: '#/components/schemas/ClaimAction'
          vote: '#/components/schemas/VoteAction'
          answer: '#/components/schemas/AnswerAction'
      examples:
      - type: claim
        needs: [defuse, boom]
        fields:
          defuse: {type: integer, minimum: 0, maximum: 4}
          boom: {type: boolean}
        step: 3
        defuse: 1
        boom: false
    AddComputerAction:
      description: The host seats a computer in the lobby. In play, a computer takes over the seat `replaces`.
      type: object
      required: [type]
      properties:
        type: {const: add_computer, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        name:
          description: If it is left out, the computer takes a free name.
          anyOf:
          - {type: string, minLength: 1, description: At most 32 characters once trimmed.}
          - {type: 'null'}
        seat:
          description: The computer's seat in the lobby, as the fields of the game's `sit`.
          anyOf:
          - $ref: '#/components/schemas/CodenamesSeatChoice'
          - $ref: '#/components/schemas/CodenamesDuetSeatChoice'
          - {type: 'null'}
        replaces:
          description: Your own seat goes at once, and your token ends. For another's, this opens a seat request.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - type: add_computer
        seat: {side: a}
    AddComputerOffer:
      description: The host seats a computer in the lobby. In play, a computer takes over the seat `replaces`.
      type: object
      required: [type, step]
      properties:
        type: {const: add_computer, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        replaces:
          description: Your own seat goes at once, and your token ends. For another's, this opens a seat request.
          type: string
      examples:
      - {type: add_computer, replaces: p1, step: 1}
    AdmitAction:
      description: Grants a seat request.
      type: object
      required: [type, request]
      properties:
        type: {const: admit, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        request: {type: string}
      additionalProperties: false
      examples:
      - {type: admit, request: r1}
    AdmitOffer:
      description: Grants a seat request.
      type: object
      required: [type, request, step]
      properties:
        type: {const: admit, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        request: {type: string}
      examples:
      - {type: admit, request: r1, step: 0}
    AgentCoveredEvent:
      description: 'An agent of `team` was covered without a guess: after a penalty, or on the enemy''s turn in `coop`.'
      type: object
      required: [type, card, team, text]
      properties:
        type: {type: string, const: agent_covered}
        card: {type: integer}
        team:
          enum: [red, blue]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: agent_covered
        text: {en: '“MUG”, a red agent, was covered.', ja: 赤のエージェント「MUG」がめくられました。}
        card: 2
        team: red
    AlternativeClue:
      type: object
      required: [word, count, intent]
      properties:
        word: {type: string}
        count: {type: integer}
        intent:
          description: The cards that it would have meant.
          type: array
          items: {type: integer}
      examples:
      - word: ice
        count: 2
        intent: [10, 18]
    AnalysedClue:
      type: object
      required: [version, word, alternative]
      properties:
        version: {type: integer}
        word: {type: string}
        alternative:
          description: A computer's judgement, from what the giver saw. `null` where it knows too little of the agents' words.
          anyOf:
          - $ref: '#/components/schemas/AlternativeClue'
          - {type: 'null'}
      examples:
      - version: 13
        word: ice
        alternative:
          word: ice
          count: 2
          intent: [10, 18]
    AnalysedCut:
      description: A cut, with what the cutter could know just before it.
      type: object
      required: [version, by, target, wire, timed_out, blind, seats, luck]
      properties:
        version: {type: integer}
        by: {type: string}
        target: {type: string}
        wire:
          enum: [defuse, boom, silence]
          type: string
        timed_out:
          description: The clock made this cut at random, so it was not the player's choice.
          type: boolean
        blind:
          description: The exact odds for one wire of somebody else, with every claim ignored.
          $ref: '#/components/schemas/WireOdds'
        seats:
          description: A computer's judgement of each other seat.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/SeatOdds'
        luck:
          description: |-
            A cut is lucky for the cutter's own side if it was a long shot that came off, and unlucky if it was the best
            choice and did not. Most cuts are neither.
          anyOf:
          - enum: [lucky, unlucky]
            type: string
          - {type: 'null'}
      examples:
      - version: 11
        by: p4
        target: p1
        wire: silence
        timed_out: false
        blind: {defuse: 0.2, boom: 0.06666666666666667}
        seats:
          p1: {defuse: 0.07087, boom: 0.146479, bomber: 0.200584}
          p2: {defuse: 0.351479, boom: 0.033222, bomber: 0.32965}
          p3: {defuse: 0.177651, boom: 0.0203, bomber: 0.269182}
        luck: null
    Analysis:
      description: What hindsight makes of a match that is over. Its judgements may change between releases.
      oneOf:
      - $ref: '#/components/schemas/CodenamesAnalysis'
      - $ref: '#/components/schemas/TimeBombAnalysis'
      - $ref: '#/components/schemas/CodenamesDuetAnalysis'
      - $ref: '#/components/schemas/WordWolfAnalysis'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesAnalysis'
          timebomb: '#/components/schemas/TimeBombAnalysis'
          duet: '#/components/schemas/CodenamesDuetAnalysis'
          wordwolf: '#/components/schemas/WordWolfAnalysis'
      examples:
      - game: timebomb
        chances:
        - version: 5
          sides: {police: 0.2479, bomber: 0.7521}
        - version: 10
          sides: {police: 0.2144, bomber: 0.7856}
        - version: 11
          sides: {police: 0.2451, bomber: 0.7549}
        story: []
        turning_point: null
        cuts:
        - version: 10
          by: p3
          target: p4
          wire: silence
          timed_out: false
          blind: {defuse: 0.2, boom: 0.06666666666666667}
          seats:
            p1: {defuse: 0.11121, boom: 0.117067, bomber: 0.456392}
            p2: {defuse: 0.324128, boom: 0.050979, bomber: 0.579482}
            p4: {defuse: 0.164662, boom: 0.031954, bomber: 0.507734}
          luck: null
        - version: 11
          by: p4
          target: p1
          wire: silence
          timed_out: false
          blind: {defuse: 0.2, boom: 0.06666666666666667}
          seats:
            p1: {defuse: 0.07087, boom: 0.146479, bomber: 0.200584}
            p2: {defuse: 0.351479, boom: 0.033222, bomber: 0.32965}
            p3: {defuse: 0.177651, boom: 0.0203, bomber: 0.269182}
          luck: null
        suspicion:
        - version: 5
          seats: {p1: 0.4, p2: 0.4, p3: 0.4, p4: 0.4}
        - version: 6
          seats: {p1: 0.386064, p2: 0.455744, p3: 0.386064, p4: 0.386064}
        - version: 7
          seats: {p1: 0.378527, p2: 0.458699, p3: 0.40572, p4: 0.378527}
        - version: 8
          seats: {p1: 0.362174, p2: 0.463948, p3: 0.405852, p4: 0.405852}
        - version: 10
          seats: {p1: 0.361165, p2: 0.462117, p3: 0.407556, p4: 0.407995}
        - version: 11
          seats: {p1: 0.352259, p2: 0.437774, p3: 0.395094, p4: 0.462614}
    AnswerAction:
      description: The accused wolf's one try at the citizens' word.
      type: object
      required: [type, word]
      properties:
        type: {const: answer, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        word: {description: At most 32 characters once trimmed., type: string, minLength: 1}
      additionalProperties: false
      examples:
      - type: answer
        needs: [word]
        fields:
          word: {type: string, minLength: 1, maxLength: 32}
        step: 2
        word: comeback
    AnswerPrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, fields, step]
      properties:
        type: {type: string, const: answer}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        fields:
          description: A JSON Schema for each of `needs`, with the bounds that hold now.
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: answer
        needs: [word]
        fields:
          word: {type: string, minLength: 1, maxLength: 32}
        step: 2
    AnsweredEvent:
      description: The accused wolf tried for the citizens' word.
      type: object
      required: [type, by, word, text]
      properties:
        type: {type: string, const: answered}
        by: {type: string}
        word: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: answered
        text: {en: Dan answered “comeback”., ja: Danさんの回答は「comeback」でした。}
        by: p4
        word: comeback
    AnySitAction:
      description: Its fields depend on the match's game.
      type: object
      required: [type]
      properties:
        type: {const: sit, type: string}
      allOf:
      - anyOf:
        - $ref: '#/components/schemas/SitAction'
        - $ref: '#/components/schemas/CodenamesDuetSitAction'
      examples:
      - {type: sit, team: red, role: operative, step: 0}
    BallotClosedEvent:
      description: The votes were shown. `most` is whoever had the most, perhaps several or nobody.
      type: object
      required: [type, votes, most, text]
      properties:
        type: {type: string, const: ballot_closed}
        votes:
          type: object
          additionalProperties: {type: string}
        most:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: ballot_closed
        text: {en: Aki had the most votes., ja: 最多票はAkiさんでした。}
        votes: {p3: p1}
        most: [p1]
    Bilingual:
      description: Plain text, in both languages.
      type: object
      required: [en, ja]
      properties:
        en: {type: string}
        ja: {type: string}
      examples:
      - {en: Aborted, ja: 中止}
    BoardCard:
      type: object
      required: [word, identity]
      properties:
        word: {type: string}
        identity:
          description: '`null` until the card is covered.'
          anyOf:
          - enum: [red, blue, bystander, assassin]
            type: string
          - {type: 'null'}
      examples:
      - {word: MUG, identity: red}
    BoardDealtEvent:
      description: The words were laid out, row by row.
      type: object
      required: [type, words, text]
      properties:
        type: {type: string, const: board_dealt}
        words:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: board_dealt
        text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
        words: [ECHO, MOON, COMET, INK, REED, FIELD, MUG, WING, ALARM, SPINE, FAIRY, SPONGE, CAVE, WIZARD, FUDGE, DAM, RICE,
          PICNIC, PLANET, BUTTER, RELAY, BACKPACK, DEGREE, DUCK, SEAL]
    BodyTooLargeProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 413}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: body_too_large}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 413
        title: Body too large
        code: body_too_large
        detail: The body may be 256 KB at most.
    Button:
      type: object
      required: [label, action]
      properties:
        label: {type: string}
        action:
          description: An entry of `legal_actions`. One with `needs` is drawn as a form, from its `fields`.
          type: object
          additionalProperties: true
        primary: {type: boolean}
        labels:
          description: The label of each field of the form.
          type: object
          additionalProperties: {type: string}
      examples:
      - label: Claim
        action:
          type: claim
          needs: [defuse, boom]
          fields:
            defuse: {type: integer, minimum: 0, maximum: 5}
            boom: {type: boolean}
          step: 1
        primary: false
        labels: {defuse: Defuse wires still face down, boom: I have BOOM}
    Buttons:
      type: object
      required: [buttons, type]
      properties:
        buttons:
          type: array
          items:
            $ref: '#/components/schemas/Button'
        private: {description: Only this reader may see it. Keep it covered until they ask., type: boolean}
        type: {const: buttons, type: string}
      examples:
      - buttons:
        - label: Claim
          action:
            type: claim
            needs: [defuse, boom]
            fields:
              defuse: {type: integer, minimum: 0, maximum: 5}
              boom: {type: boolean}
            step: 1
          primary: false
          labels: {defuse: Defuse wires still face down, boom: I have BOOM}
        type: buttons
    CallTimeAction:
      description: Moves the match on once its `deadline` has passed. Never listed in `legal_actions`.
      type: object
      required: [type]
      properties:
        type: {const: call_time, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: call_time}
    Caption:
      type: object
      required: [texts, verdict]
      properties:
        texts:
          description: The `text` of each of the frame's events.
          type: array
          items:
            $ref: '#/components/schemas/Bilingual'
        verdict:
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - {type: 'null'}
      examples:
      - texts:
        - {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
        verdict: null
    Captions:
      type: object
      required: [frames]
      properties:
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Caption'
      examples:
      - frames:
        - texts:
          - {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
          verdict: null
    CardGuessedEvent:
      description: An operative guessed for `team`, and the card was covered with its identity.
      type: object
      required: [type, by, team, card, identity, text]
      properties:
        type: {type: string, const: card_guessed}
        by: {type: string}
        team:
          enum: [red, blue]
          type: string
        card: {type: integer}
        identity:
          enum: [red, blue, bystander, assassin]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: card_guessed
        text: {en: 'Dan guessed “WIG”: a bystander.', ja: Danさんが回答した「WIG」は一般市民でした。}
        by: p4
        team: blue
        card: 9
        identity: bystander
    CardSuggestedEvent:
      description: A guesser pointed at a card, or with `null` stopped pointing.
      type: object
      required: [type, player, card, text]
      properties:
        type: {type: string, const: card_suggested}
        player: {type: string}
        card:
          anyOf:
          - {type: integer}
          - {type: 'null'}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: card_suggested
        text: {en: Aki suggests “TIP”., ja: Akiさんが「TIP」を提案しました。}
        player: p1
        card: 8
    ChallengeAction:
      description: The opposing spymaster objects to a clue, before its first guess.
      type: object
      required: [type]
      properties:
        type: {const: challenge, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: challenge, step: 6}
    ChallengeOffer:
      description: The opposing spymaster objects to a clue, before its first guess.
      type: object
      required: [type, step]
      properties:
        type: {const: challenge, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: challenge, step: 4}
    Chances:
      type: object
      required: [version, sides]
      properties:
        version: {type: integer}
        sides:
          description: The chance of each possible `outcome.winner`. They add up to 1.
          type: object
          additionalProperties: {type: number}
      examples:
      - version: 13
        sides: {red: 0.028, blue: 0.972}
    Change:
      description: Put `value` at `path`. The last key may be new, and the last index may be one past the end of its list.
      type: object
      required: [path, value]
      properties:
        path:
          description: |-
            Keys and indexes, from the view down. It begins with `table`. In a replay from a seat it may also begin with
            `secret`, and in the all-seeing replay with `reveal` or `secrets`.
          type: array
          items:
            anyOf:
            - {type: string}
            - {type: integer}
        value: {}
    ClaimAction:
      description: Says what lies face down before you. Lying is part of the game.
      type: object
      required: [type, defuse, boom]
      properties:
        type: {const: claim, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        defuse: {type: integer, minimum: 0}
        boom: {type: boolean}
      additionalProperties: false
      examples:
      - type: claim
        needs: [defuse, boom]
        fields:
          defuse: {type: integer, minimum: 0, maximum: 4}
          boom: {type: boolean}
        step: 3
        defuse: 1
        boom: false
    ClaimPrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, fields, step]
      properties:
        type: {type: string, const: claim}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        fields:
          description: A JSON Schema for each of `needs`, with the bounds that hold now.
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: claim
        needs: [defuse, boom]
        fields:
          defuse: {type: integer, minimum: 0, maximum: 5}
          boom: {type: boolean}
        step: 1
    ClaimedEvent:
      description: A player said what lies before them, truthfully or not.
      type: object
      required: [type, player, defuse, boom, text]
      properties:
        type: {type: string, const: claimed}
        player: {type: string}
        defuse: {type: integer}
        boom: {type: boolean}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: claimed
        text: {en: Aki claims 1 defuse., ja: Akiさんが「解除1枚」と宣言しました。}
        player: p1
        defuse: 1
        boom: false
    ClockPausedEvent:
      description: The host stopped the clock. In the log, a `match.clock_set` follows.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: clock_paused}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clock_paused
        text: {en: Aki paused the clock., ja: Akiさんがタイマーを一時停止しました。}
        by: p1
    ClockResumedEvent:
      description: The host let the clock run again. In the log, a `match.clock_set` follows.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: clock_resumed}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clock_resumed
        text: {en: Aki resumed the clock., ja: Akiさんがタイマーを再開しました。}
        by: p1
    ClueAction:
      description: Gives a clue.
      type: object
      required: [type, word]
      properties:
        type: {const: clue, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        word: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        count:
          description: Left out, it is read from `word`, as in `動物三つ` or `3 animals`, or else it is the number of cards in
            `intent`.
          anyOf:
          - {type: integer, maximum: 9, minimum: 0}
          - type: string
            enum: [unlimited]
        intent:
          description: The cards that you mean. Hidden until the review.
          anyOf:
          - type: array
            items: {type: integer, minimum: 0, exclusiveMaximum: 25}
            maxItems: 25
          - {type: 'null'}
      additionalProperties: false
      examples:
      - type: clue
        needs: [word, count]
        fields:
          word: {type: string, minLength: 1, maxLength: 32}
          count:
            anyOf:
            - {type: integer, minimum: 0, maximum: 9}
            - {const: unlimited}
        step: 1
        word: clue
        count: 1
    ClueChallengedEvent:
      description: The opposing spymaster challenged the clue. Guessing waits for the ruling.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: clue_challenged}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clue_challenged
        text: {en: Ben challenged the clue., ja: Benさんがヒントに異議を出しました。}
        by: p2
    ClueGivenEvent:
      description: A spymaster gave a clue.
      type: object
      required: [type, by, team, word, count, text]
      properties:
        type: {type: string, const: clue_given}
        by: {type: string}
        team:
          enum: [red, blue]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clue_given
        text: {en: Maxbot's clue is “ice” 2., ja: Maxbotさんのヒントは「ice」2枚です。}
        by: p4
        team: blue
        word: ice
        count: 2
    CluePenalisedEvent:
      description: The clue broke `rule`. It stands, and costs a turn unless this is the last.
      type: object
      required: [type, rule, board_word, turns_left, text]
      properties:
        type: {type: string, const: clue_penalised}
        rule:
          enum: [board_word, spelling, position, part_of_word, reading, homophone, translation, sentence]
          type: string
        board_word:
          anyOf:
          - {type: string}
          - {type: 'null'}
        turns_left: {type: integer}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clue_penalised
        text:
          en: 'A foul (“ASTRONAUT”) (turns left: 8): a clue cannot be a word on the board.'
          ja: 反則（ASTRONAUT）で残り8ターン：盤面にある単語はヒントにできません。
        rule: board_word
        board_word: ASTRONAUT
        turns_left: 8
    CluePrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, fields, step]
      properties:
        type: {type: string, const: clue}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        fields:
          description: A JSON Schema for each of `needs`, with the bounds that hold now.
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: clue
        needs: [word, count]
        fields:
          word: {type: string, minLength: 1, maxLength: 32}
          count:
            anyOf:
            - {type: integer, minimum: 0, maximum: 9}
            - {const: unlimited}
        step: 1
    ClueRuledEvent:
      description: The clue stood, was conceded, or was penalised by the referee for breaking `rule`.
      type: object
      required: [type, ruling, rule, board_word, text]
      properties:
        type: {type: string, const: clue_ruled}
        ruling:
          enum: [stood, conceded, penalised]
          type: string
        rule:
          anyOf:
          - enum: [board_word, spelling, position, part_of_word, reading, homophone, translation, sentence]
            type: string
          - {type: 'null'}
        board_word:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: clue_ruled
        text: {en: The clue stands., ja: ヒントはそのまま有効です。}
        ruling: stood
        rule: null
        board_word: null
    CodenamesAnalysis:
      type: object
      required: [game, chances, story, turning_point, clues]
      properties:
        game: {type: string, const: codenames}
        chances:
          description: How the match stood after the deal and after each move, to somebody who saw everything. A game may
            have none.
          type: array
          items:
            $ref: '#/components/schemas/Chances'
        story:
          description: Up to five moments that made the result, in order. An aborted match has none.
          type: array
          items:
            $ref: '#/components/schemas/StoryMoment'
        turning_point:
          description: The moment of `story` that did most to decide the match.
          anyOf:
          - $ref: '#/components/schemas/StoryMoment'
          - {type: 'null'}
        clues:
          description: There is one entry for each of `table.clues`.
          type: array
          items:
            $ref: '#/components/schemas/AnalysedClue'
      examples:
      - game: codenames
        chances:
        - version: 6
          sides: {red: 0.4982, blue: 0.5018}
        - version: 7
          sides: {red: 0.1565, blue: 0.8435}
        - version: 8
          sides: {red: 0.2216, blue: 0.7784}
        - version: 9
          sides: {red: 0.2147, blue: 0.7853}
        - version: 10
          sides: {red: 0.2093, blue: 0.7907}
        - version: 11
          sides: {red: 0.2056, blue: 0.7944}
        - version: 12
          sides: {red: 0.0325, blue: 0.9675}
        - version: 13
          sides: {red: 0.028, blue: 0.972}
        - version: 14
          sides: {red: 0.0229, blue: 0.9771}
        - version: 15
          sides: {red: 0.0189, blue: 0.9811}
        - version: 16
          sides: {red: 0.0188, blue: 0.9812}
        - version: 17
          sides: {red: 0.005, blue: 0.995}
        - version: 18
          sides: {red: 0.005, blue: 0.995}
        - version: 19
          sides: {red: 0.005, blue: 0.995}
        - version: 20
          sides: {red: 0.005, blue: 0.995}
        - version: 21
          sides: {red: 0.005, blue: 0.995}
        story: []
        turning_point: null
        clues:
        - version: 8
          word: container
          alternative:
            word: container
            count: 2
            intent: [16, 5]
        - version: 13
          word: ice
          alternative:
            word: ice
            count: 2
            intent: [10, 18]
        - version: 18
          word: build
          alternative:
            word: build
            count: 2
            intent: [13, 14]
    CodenamesConfiguredEvent:
      description: The host changed the game or its options. A change of game clears the seats that players chose.
      type: object
      required: [type, game, options, text]
      properties:
        type: {type: string, const: configured}
        game: {type: string, const: codenames}
        options:
          description: |-
            The table sees all the options as they now stand. The log holds only those that were given, so that a word list
            is not stored again, or all of them for a new game.
          $ref: '#/components/schemas/CodenamesShownOptions'
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: configured
        text: {en: The host chose the settings for Codenames., ja: ホストがコードネームの設定を決めました。}
        game: codenames
        options:
          turn_seconds: 60
          mode: auto
          language: en
          words: null
          extra_words: null
          clue_check: refuse
    CodenamesDuetAnalysis:
      type: object
      required: [game, chances, story, turning_point, clues]
      properties:
        game: {type: string, const: duet}
        chances:
          description: How the match stood after the deal and after each move, to somebody who saw everything. A game may
            have none.
          type: array
          items:
            $ref: '#/components/schemas/Chances'
        story:
          description: Up to five moments that made the result, in order. An aborted match has none.
          type: array
          items:
            $ref: '#/components/schemas/StoryMoment'
        turning_point:
          description: The moment of `story` that did most to decide the match.
          anyOf:
          - $ref: '#/components/schemas/StoryMoment'
          - {type: 'null'}
        clues:
          description: There is one entry for each of `table.clues`.
          type: array
          items:
            $ref: '#/components/schemas/AnalysedClue'
      examples:
      - game: duet
        chances:
        - version: 6
          sides: {players: 0.7641, enemy: 0.2359}
        - version: 8
          sides: {players: 0.7575, enemy: 0.2425}
        - version: 11
          sides: {players: 0.7991, enemy: 0.2009}
        - version: 14
          sides: {players: 0.8036, enemy: 0.1964}
        story: []
        turning_point: null
        clues:
        - version: 8
          word: coin
          alternative:
            word: coin
            count: 2
            intent: [9, 12]
    CodenamesDuetConfiguredEvent:
      description: The host changed the game or its options. A change of game clears the seats that players chose.
      type: object
      required: [type, game, options, text]
      properties:
        type: {type: string, const: configured}
        game: {type: string, const: duet}
        options:
          description: |-
            The table sees all the options as they now stand. The log holds only those that were given, so that a word list
            is not stored again, or all of them for a new game.
          $ref: '#/components/schemas/DuetShownOptions'
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: configured
        text: {en: The host chose the settings for Codenames Duet., ja: ホストがコードネーム デュエットの設定を決めました。}
        game: duet
        options:
          turn_seconds: 60
          language: en
          words: null
          extra_words: null
          clue_check: refuse
          turns: 9
    CodenamesDuetFullOptions:
      type: object
      required: [game, options]
      properties:
        game: {type: string, const: duet}
        options:
          description: The options fit the game's `options_schema` in `/v1/games`.
          $ref: '#/components/schemas/CodenamesDuetStoredOptions'
      examples:
      - game: duet
        options:
          turn_seconds: 60
          language: en
          words: null
          extra_words: null
          clue_check: refuse
          turns: 9
    CodenamesDuetLegalAction:
      description: 'An entry with `needs` is a prompt: add those fields, and post it. Any other is ready to post unchanged.'
      oneOf:
      - $ref: '#/components/schemas/AdmitOffer'
      - $ref: '#/components/schemas/DeclineOffer'
      - $ref: '#/components/schemas/RenamePrompt'
      - $ref: '#/components/schemas/LeaveOffer'
      - $ref: '#/components/schemas/StartOffer'
      - $ref: '#/components/schemas/KickOffer'
      - $ref: '#/components/schemas/ConfigurePrompt'
      - $ref: '#/components/schemas/PauseOffer'
      - $ref: '#/components/schemas/ResumeOffer'
      - $ref: '#/components/schemas/MakeHostOffer'
      - $ref: '#/components/schemas/TakeHostOffer'
      - $ref: '#/components/schemas/KeepHostOffer'
      - $ref: '#/components/schemas/AbortOffer'
      - $ref: '#/components/schemas/LockOffer'
      - $ref: '#/components/schemas/UnlockOffer'
      - $ref: '#/components/schemas/NudgeOffer'
      - $ref: '#/components/schemas/AddComputerOffer'
      - $ref: '#/components/schemas/SayPrompt'
      - $ref: '#/components/schemas/CodenamesDuetSitOffer'
      - $ref: '#/components/schemas/CluePrompt'
      - $ref: '#/components/schemas/GuessOffer'
      - $ref: '#/components/schemas/PassOffer'
      - $ref: '#/components/schemas/SuggestOffer'
      discriminator:
        propertyName: type
        mapping:
          admit: '#/components/schemas/AdmitOffer'
          decline: '#/components/schemas/DeclineOffer'
          rename: '#/components/schemas/RenamePrompt'
          leave: '#/components/schemas/LeaveOffer'
          start: '#/components/schemas/StartOffer'
          kick: '#/components/schemas/KickOffer'
          configure: '#/components/schemas/ConfigurePrompt'
          pause: '#/components/schemas/PauseOffer'
          resume: '#/components/schemas/ResumeOffer'
          make_host: '#/components/schemas/MakeHostOffer'
          take_host: '#/components/schemas/TakeHostOffer'
          keep_host: '#/components/schemas/KeepHostOffer'
          abort: '#/components/schemas/AbortOffer'
          lock: '#/components/schemas/LockOffer'
          unlock: '#/components/schemas/UnlockOffer'
          nudge: '#/components/schemas/NudgeOffer'
          add_computer: '#/components/schemas/AddComputerOffer'
          say: '#/components/schemas/SayPrompt'
          sit: '#/components/schemas/CodenamesDuetSitOffer'
          clue: '#/components/schemas/CluePrompt'
          guess: '#/components/schemas/GuessOffer'
          pass: '#/components/schemas/PassOffer'
          suggest: '#/components/schemas/SuggestOffer'
      examples:
      - type: rename
        needs: [name]
        fields:
          name: {type: string, minLength: 1, maxLength: 32}
        step: 0
    CodenamesDuetNewMatch:
      type: object
      required: [game, name]
      properties:
        game: {type: string, const: duet}
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        options:
          anyOf:
          - $ref: '#/components/schemas/DuetOptionsInput'
          - {type: 'null'}
        passphrase:
          description: A server that answers `passphrase_required` needs this. Any other server ignores it.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - game: duet
        name: Aki
        options: {turn_seconds: 120}
    CodenamesDuetOpenedEvent:
      description: 'The lobby opened: with its creator, or in a rematch with the whole group.'
      type: object
      required: [type, game, options, host, players, left_out, text]
      properties:
        type: {type: string, const: opened}
        game: {type: string, const: duet}
        options:
          $ref: '#/components/schemas/DuetShownOptions'
        host: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/Founder'
        left_out:
          description: The names of waiting latecomers for whom a rematch had no seat.
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: opened
        text: {en: Aki opened a match of Codenames Duet., ja: Akiさんがコードネーム デュエットの募集を始めました。}
        game: duet
        options:
          turn_seconds: 120
          language: en
          words: null
          extra_words: null
          clue_check: refuse
          turns: 9
        host: p1
        players:
        - {id: p1, name: Aki, computer: false, bot: false}
        left_out: []
    CodenamesDuetPlayer:
      type: object
      required: [id, name, host, computer, bot, seat, wins, in_chat, seen_at]
      properties:
        id: {type: string}
        name: {type: string}
        host: {type: boolean}
        computer: {description: The server plays this seat., type: boolean}
        bot:
          description: Somebody's program or AI assistant plays this seat, and said so.
          type: boolean
        seat:
          anyOf:
          - $ref: '#/components/schemas/DuetSeat'
          - {type: 'null'}
        wins:
          description: This match included. In a room they are that name's, and otherwise that seat's along the rematches.
          type: integer
        in_chat:
          description: Whether the seat is played from a chat. Such a seat is never stale, and only its player hands it to
            a person.
          type: boolean
        seen_at:
          description: The time of this seat's latest commit, or of the lobby's opening. `null` once the match has started.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      examples:
      - id: p1
        name: Aki
        host: true
        computer: false
        bot: false
        seat: {side: a}
        wins: 0
        in_chat: false
        seen_at: '2027-01-09T11:05:15Z'
    CodenamesDuetReplay:
      type: object
      required: [format, match_id, game, as, players, outcome, review, frames, next]
      properties:
        format: {const: 1, type: integer}
        match_id: {type: string}
        game: {type: string, const: duet}
        as: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/CodenamesDuetPlayer'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/DuetOutcome'
          - {type: 'null'}
        review:
          description: What only hindsight shows. `null` unless `as` is `all`.
          anyOf:
          - $ref: '#/components/schemas/DuetReview'
          - {type: 'null'}
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          description: The `after` of the following page. Only `null` means the end.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - format: 1
        match_id: D0F025HXWVG0
        game: duet
        as: all
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: {side: b}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: {side: b}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: {side: a}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: {side: a}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p5
          name: Emi
          host: false
          computer: false
          bot: false
          seat: {side: a}
          wins: 0
          in_chat: false
          seen_at: null
        outcome:
          winner: enemy
          winners: []
          reason: assassin
        review:
          clues:
          - side: a
            word: journey
            count: 1
            version: 10
            by: p3
            name: Chika
            intent: null
            guesses: []
            ruling: null
          - side: b
            word: childhood
            count: 1
            version: 12
            by: p1
            name: Aki
            intent: null
            guesses: [15]
            ruling: null
          - side: a
            word: mystery
            count: 1
            version: 14
            by: p4
            name: Dan
            intent: null
            guesses: [11]
            ruling: null
        frames:
        - version: 6
          step: 1
          at: '2027-01-09T10:48:33Z'
          actor: null
          events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
          view:
            match_id: D0F025HXWVG0
            game: duet
            status: playing
            version: 6
            step: 1
            options:
              turn_seconds: 120
              language: en
              words: null
              extra_words: null
              clue_check: refuse
              turns: 9
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: {side: b}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: {side: b}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: {side: a}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: {side: a}
              wins: 0
              in_chat: false
              seen_at: null
            requests:
            - id: r1
              name: Emi
              replaces: null
              admit_after: null
              anybody_may_admit_after: null
              self_admit_after: null
              computer: false
              bot: false
              by: null
            host_bid: null
            locked: false
            waiting_for: [p3, p4, p1, p2]
            deadline: '2027-01-09T10:50:30Z'
            paused: null
            abandon_after: '2027-01-09T11:50:30Z'
            expires: '2028-01-09T10:48:24Z'
            rematch: false
            table:
              cards:
              - word: ECHO
                found: false
                missed_by: []
              - word: MOON
                found: false
                missed_by: []
              - word: COMET
                found: false
                missed_by: []
              - word: INK
                found: false
                missed_by: []
              - word: REED
                found: false
                missed_by: []
              - word: FIELD
                found: false
                missed_by: []
              - word: MUG
                found: false
                missed_by: []
              - word: WING
                found: false
                missed_by: []
              - word: ALARM
                found: false
                missed_by: []
              - word: SPINE
                found: false
                missed_by: []
              - word: FAIRY
                found: false
                missed_by: []
              - word: SPONGE
                found: false
                missed_by: []
              - word: CAVE
                found: false
                missed_by: []
              - word: WIZARD
                found: false
                missed_by: []
              - word: FUDGE
                found: false
                missed_by: []
              - word: DAM
                found: false
                missed_by: []
              - word: RICE
                found: false
                missed_by: []
              - word: PICNIC
                found: false
                missed_by: []
              - word: PLANET
                found: false
                missed_by: []
              - word: BUTTER
                found: false
                missed_by: []
              - word: RELAY
                found: false
                missed_by: []
              - word: BACKPACK
                found: false
                missed_by: []
              - word: DEGREE
                found: false
                missed_by: []
              - word: DUCK
                found: false
                missed_by: []
              - word: SEAL
                found: false
                missed_by: []
              sides:
                a:
                  players: [p3, p4]
                  done: false
                b:
                  players: [p1, p2]
                  done: false
              giver: null
              phase: clue
              turns_left: 9
              agents_left: 15
              clue: null
              clues: []
              last_guess: null
              suggestions: {}
            outcome: null
            verdict: null
            reveal:
              keys:
                a: [agent, agent, bystander, bystander, bystander, bystander, bystander, bystander, bystander, bystander,
                  agent, assassin, bystander, assassin, bystander, agent, agent, agent, bystander, assassin, agent, bystander,
                  bystander, agent, agent]
                b: [bystander, agent, bystander, bystander, bystander, agent, bystander, agent, assassin, bystander, bystander,
                  assassin, bystander, bystander, agent, bystander, bystander, agent, agent, agent, agent, agent, bystander,
                  assassin, bystander]
            you: null
            secret: null
            legal_actions: []
        next: 6
    CodenamesDuetSeatChoice:
      description: Chooses a side in the lobby. `null` means either.
      type: object
      required: []
      properties:
        side:
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
      additionalProperties: false
    CodenamesDuetSitAction:
      description: Chooses a side in the lobby. `null` means either.
      type: object
      required: [type]
      properties:
        type: {const: sit, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        side:
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: sit, side: b, step: 0}
    CodenamesDuetSitOffer:
      description: Chooses a side in the lobby. `null` means either.
      type: object
      required: [type, side, step]
      properties:
        type: {const: sit, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        side:
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
      examples:
      - {type: sit, side: a, step: 0}
    CodenamesDuetStoredOptions:
      type: object
      required: [turn_seconds, language, words, extra_words, clue_check, turns]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Word'
          - {type: 'null'}
        extra_words:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Word'
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
        turns:
          description: How many there are before sudden death.
          type: integer
          maximum: 11
          minimum: 6
      examples:
      - turn_seconds: 60
        language: en
        words: null
        extra_words: null
        clue_check: refuse
        turns: 9
    CodenamesDuetView:
      description: A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks.
      type: object
      required: [match_id, game, status, version, step, options, players, requests, host_bid, locked, waiting_for, deadline,
        paused, abandon_after, expires, rematch, table, outcome, verdict, reveal, you, secret, legal_actions]
      properties:
        match_id: {type: string}
        game: {type: string, const: duet}
        status:
          enum: [lobby, playing, finished, aborted]
          type: string
        version: {description: How many commits the match has., type: integer}
        step:
          description: How many of them held a move. Talk and changes of seats or options leave it.
          type: integer
        options:
          $ref: '#/components/schemas/DuetShownOptions'
        players:
          type: array
          items:
            $ref: '#/components/schemas/CodenamesDuetPlayer'
        requests:
          type: array
          items:
            $ref: '#/components/schemas/OpenRequest'
        host_bid:
          anyOf:
          - $ref: '#/components/schemas/OpenBid'
          - {type: 'null'}
        locked:
          description: Whether joining is barred to all but the players of the match before. Others ask for a seat.
          type: boolean
        waiting_for:
          description: The players whose move it is; the host in the lobby.
          type: array
          items: {type: string}
        deadline:
          description: From then any player may `call_time`.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        paused:
          description: The seconds that are left while the host has paused the clock. `deadline` is then `null`.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        abandon_after:
          description: From then a room's match in play can be abandoned, unless somebody plays on. `null` unless it is in
            play.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        expires:
          description: From then the match is gone. `null` if it is kept for ever.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        rematch: {description: Whether a follow-up has been opened., type: boolean}
        table:
          description: What lies face up. `null` in the lobby.
          anyOf:
          - $ref: '#/components/schemas/DuetTable'
          - {type: 'null'}
        outcome:
          anyOf:
          - $ref: '#/components/schemas/DuetOutcome'
          - {type: 'null'}
        verdict:
          description: '`null` until the match is over.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - {type: 'null'}
        reveal:
          description: Everything that was hidden. It is `null` until the match is over.
          anyOf:
          - $ref: '#/components/schemas/DuetReveal'
          - {type: 'null'}
        computer_caveat:
          description: What this match's computers cannot do, such as on a server without word vectors.
          $ref: '#/components/schemas/Bilingual'
        you:
          anyOf:
          - {type: string}
          - {type: 'null'}
        secret:
          description: What the rules show you alone.
          anyOf:
          - $ref: '#/components/schemas/DuetKey'
          - {type: 'null'}
        legal_actions:
          description: Everything that you may send now. An entry without `needs` is ready to post unchanged.
          type: array
          items:
            $ref: '#/components/schemas/CodenamesDuetLegalAction'
        commits:
          description: |-
            This is present only when asked for with `after`. It may stop short of `version` at a page's limits; `/events`
            has the rest.
          type: array
          items:
            $ref: '#/components/schemas/PublicCommit'
        screen:
          description: This is present only when asked for with `screen`.
          $ref: '#/components/schemas/ShownScreen'
      examples:
      - match_id: Q4KFSZJR5PN7
        game: duet
        status: playing
        version: 6
        step: 1
        options:
          turn_seconds: 120
          language: en
          words: null
          extra_words: null
          clue_check: refuse
          turns: 9
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: {side: a}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Dotbot
          host: false
          computer: true
          bot: false
          seat: {side: a}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Kitbot
          host: false
          computer: true
          bot: false
          seat: {side: b}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Maxbot
          host: false
          computer: true
          bot: false
          seat: {side: b}
          wins: 0
          in_chat: false
          seen_at: null
        requests: []
        host_bid: null
        locked: false
        waiting_for: [p1, p2, p3, p4]
        deadline: '2027-01-09T11:07:24Z'
        paused: null
        abandon_after: '2027-01-09T12:07:24Z'
        expires: '2028-01-09T11:05:06Z'
        rematch: false
        table:
          cards:
          - word: BADGER
            found: false
            missed_by: []
          - word: VALLEY
            found: false
            missed_by: []
          - word: ONION
            found: false
            missed_by: []
          - word: STRAW
            found: false
            missed_by: []
          - word: FLOOR
            found: false
            missed_by: []
          - word: COMPASS
            found: false
            missed_by: []
          - word: BRIDGE
            found: false
            missed_by: []
          - word: COFFEE
            found: false
            missed_by: []
          - word: SHELF
            found: false
            missed_by: []
          - word: WALLET
            found: false
            missed_by: []
          - word: WIG
            found: false
            missed_by: []
          - word: GHOST
            found: false
            missed_by: []
          - word: GOLD
            found: false
            missed_by: []
          - word: BUTTERFLY
            found: false
            missed_by: []
          - word: MUG
            found: false
            missed_by: []
          - word: HEEL
            found: false
            missed_by: []
          - word: YARD
            found: false
            missed_by: []
          - word: MUSEUM
            found: false
            missed_by: []
          - word: FLASH
            found: false
            missed_by: []
          - word: BEAM
            found: false
            missed_by: []
          - word: BASKET
            found: false
            missed_by: []
          - word: ROLL
            found: false
            missed_by: []
          - word: COLLAR
            found: false
            missed_by: []
          - word: FOSSIL
            found: false
            missed_by: []
          - word: GLOVE
            found: false
            missed_by: []
          sides:
            a:
              players: [p1, p2]
              done: false
            b:
              players: [p3, p4]
              done: false
          giver: null
          phase: clue
          turns_left: 9
          agents_left: 15
          clue: null
          clues: []
          last_guess: null
          suggestions: {}
        outcome: null
        verdict: null
        reveal: null
        computer_caveat:
          en: This server has no word vectors. Computers give clues as usual, but as guessers they know only a few thousand
            everyday words, and guess at random on any other clue.
          ja: このサーバーには単語データが入っていません。コンピュータはヒントをいつもどおり出せますが、回答では日常的な数千語しかわからず、それ以外のヒントには当てずっぽうで答えます。
        you: p1
        secret:
          key: [assassin, bystander, assassin, bystander, agent, bystander, bystander, bystander, bystander, agent, bystander,
            bystander, bystander, agent, agent, agent, agent, bystander, agent, agent, bystander, bystander, assassin, bystander,
            agent]
        legal_actions:
        - type: clue
          needs: [word, count]
          fields:
            word: {type: string, minLength: 1, maxLength: 32}
            count:
              anyOf:
              - {type: integer, minimum: 0, maximum: 9}
              - {const: unlimited}
          step: 1
        - type: configure
          needs: [options]
          step: 1
        - {type: pause, step: 1}
        - {type: abort, step: 1}
        - {type: lock, step: 1}
        - {type: nudge, step: 1}
        - {type: add_computer, replaces: p1, step: 1}
        - type: say
          needs: [message]
          fields:
            message: {type: string, minLength: 1, maxLength: 200}
          step: 1
    CodenamesFinishedEvent:
      description: The match was played out.
      type: object
      required: [type, text, outcome]
      properties:
        type: {type: string, const: codenames_finished}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
        outcome:
          $ref: '#/components/schemas/CodenamesOutcome'
      examples:
      - type: codenames_finished
        text: {en: 'Mission failed: every enemy agent was covered first.', ja: 任務失敗：敵のエージェントが先に全員めくられました。}
        outcome:
          winner: red
          reason: agents_found
          winners: []
          score: null
          enemy_left: null
    CodenamesFullOptions:
      type: object
      required: [game, options]
      properties:
        game: {type: string, const: codenames}
        options:
          description: The options fit the game's `options_schema` in `/v1/games`.
          $ref: '#/components/schemas/CodenamesStoredOptions'
      examples:
      - game: codenames
        options:
          turn_seconds: 60
          mode: auto
          language: en
          words: null
          extra_words: null
          clue_check: refuse
    CodenamesKey:
      type: object
      required: [key]
      properties:
        key:
          description: What each card is.
          type: array
          items:
            enum: [red, blue, bystander, assassin]
            type: string
      examples:
      - key: [assassin, bystander, red, bystander, red, blue, red, blue, red, bystander, blue, bystander, red, blue, blue,
          blue, blue, red, blue, red, red, bystander, red, bystander, bystander]
    CodenamesLegalAction:
      description: 'An entry with `needs` is a prompt: add those fields, and post it. Any other is ready to post unchanged.'
      oneOf:
      - $ref: '#/components/schemas/AdmitOffer'
      - $ref: '#/components/schemas/DeclineOffer'
      - $ref: '#/components/schemas/RenamePrompt'
      - $ref: '#/components/schemas/LeaveOffer'
      - $ref: '#/components/schemas/StartOffer'
      - $ref: '#/components/schemas/KickOffer'
      - $ref: '#/components/schemas/ConfigurePrompt'
      - $ref: '#/components/schemas/PauseOffer'
      - $ref: '#/components/schemas/ResumeOffer'
      - $ref: '#/components/schemas/MakeHostOffer'
      - $ref: '#/components/schemas/TakeHostOffer'
      - $ref: '#/components/schemas/KeepHostOffer'
      - $ref: '#/components/schemas/AbortOffer'
      - $ref: '#/components/schemas/LockOffer'
      - $ref: '#/components/schemas/UnlockOffer'
      - $ref: '#/components/schemas/NudgeOffer'
      - $ref: '#/components/schemas/AddComputerOffer'
      - $ref: '#/components/schemas/SayPrompt'
      - $ref: '#/components/schemas/SitOffer'
      - $ref: '#/components/schemas/CluePrompt'
      - $ref: '#/components/schemas/GuessOffer'
      - $ref: '#/components/schemas/PassOffer'
      - $ref: '#/components/schemas/SuggestOffer'
      - $ref: '#/components/schemas/ChallengeOffer'
      - $ref: '#/components/schemas/ConcedeOffer'
      - $ref: '#/components/schemas/StandOffer'
      - $ref: '#/components/schemas/CoverOffer'
      discriminator:
        propertyName: type
        mapping:
          admit: '#/components/schemas/AdmitOffer'
          decline: '#/components/schemas/DeclineOffer'
          rename: '#/components/schemas/RenamePrompt'
          leave: '#/components/schemas/LeaveOffer'
          start: '#/components/schemas/StartOffer'
          kick: '#/components/schemas/KickOffer'
          configure: '#/components/schemas/ConfigurePrompt'
          pause: '#/components/schemas/PauseOffer'
          resume: '#/components/schemas/ResumeOffer'
          make_host: '#/components/schemas/MakeHostOffer'
          take_host: '#/components/schemas/TakeHostOffer'
          keep_host: '#/components/schemas/KeepHostOffer'
          abort: '#/components/schemas/AbortOffer'
          lock: '#/components/schemas/LockOffer'
          unlock: '#/components/schemas/UnlockOffer'
          nudge: '#/components/schemas/NudgeOffer'
          add_computer: '#/components/schemas/AddComputerOffer'
          say: '#/components/schemas/SayPrompt'
          sit: '#/components/schemas/SitOffer'
          clue: '#/components/schemas/CluePrompt'
          guess: '#/components/schemas/GuessOffer'
          pass: '#/components/schemas/PassOffer'
          suggest: '#/components/schemas/SuggestOffer'
          challenge: '#/components/schemas/ChallengeOffer'
          concede: '#/components/schemas/ConcedeOffer'
          stand: '#/components/schemas/StandOffer'
          cover: '#/components/schemas/CoverOffer'
      examples:
      - {type: sit, team: red, role: spymaster, step: 0}
    CodenamesNewMatch:
      type: object
      required: [game, name]
      properties:
        game: {type: string, const: codenames}
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        options:
          anyOf:
          - $ref: '#/components/schemas/CodenamesOptionsInput'
          - {type: 'null'}
        passphrase:
          description: A server that answers `passphrase_required` needs this. Any other server ignores it.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - game: codenames
        name: Aki
        options: {turn_seconds: 120}
    CodenamesOpenedEvent:
      description: 'The lobby opened: with its creator, or in a rematch with the whole group.'
      type: object
      required: [type, game, options, host, players, left_out, text]
      properties:
        type: {type: string, const: opened}
        game: {type: string, const: codenames}
        options:
          $ref: '#/components/schemas/CodenamesShownOptions'
        host: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/Founder'
        left_out:
          description: The names of waiting latecomers for whom a rematch had no seat.
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: opened
        text: {en: Aki opened a match of Codenames., ja: Akiさんがコードネームの募集を始めました。}
        game: codenames
        options:
          turn_seconds: 120
          mode: auto
          language: en
          words: null
          extra_words: null
          clue_check: refuse
        host: p1
        players:
        - {id: p1, name: Aki, computer: false, bot: false}
        left_out: []
    CodenamesOptionsInput:
      type: object
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        mode:
          description: By default `"auto"`.
          anyOf:
          - enum: [teams, coop, shared_spymaster, shared_operative]
            type: string
          - type: string
            enum: [auto]
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
            By default `"ja"`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          anyOf:
          - {type: string}
          - type: array
            items:
              anyOf:
              - {type: string}
              - $ref: '#/components/schemas/NotedWord'
          - {type: 'null'}
        extra_words:
          anyOf:
          - {type: string}
          - type: array
            items:
              anyOf:
              - {type: string}
              - $ref: '#/components/schemas/NotedWord'
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`. By default `"refuse"`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
      additionalProperties: false
      examples:
      - {turn_seconds: 120}
    CodenamesOutcome:
      description: A team's last agent, or the assassin, was covered.
      type: object
      required: [winner, reason, winners, score, enemy_left]
      properties:
        winner:
          enum: [red, blue]
          type: string
        reason:
          enum: [agents_found, assassin]
          type: string
        winners:
          description: The players who won, perhaps none.
          type: array
          items: {type: string}
        score:
          description: After a win in `coop`, this is the number of enemy agents covered, as the Japanese rules count.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        enemy_left:
          description: After a win in `coop`, this is the number of enemy agents not covered, as the English rules count.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - winner: blue
        winners: [p2, p1]
        reason: agents_found
        score: null
        enemy_left: null
    CodenamesPlayer:
      type: object
      required: [id, name, host, computer, bot, seat, wins, in_chat, seen_at]
      properties:
        id: {type: string}
        name: {type: string}
        host: {type: boolean}
        computer: {description: The server plays this seat., type: boolean}
        bot:
          description: Somebody's program or AI assistant plays this seat, and said so.
          type: boolean
        seat:
          anyOf:
          - $ref: '#/components/schemas/CodenamesSeat'
          - {type: 'null'}
        wins:
          description: This match included. In a room they are that name's, and otherwise that seat's along the rematches.
          type: integer
        in_chat:
          description: Whether the seat is played from a chat. Such a seat is never stale, and only its player hands it to
            a person.
          type: boolean
        seen_at:
          description: The time of this seat's latest commit, or of the lobby's opening. `null` once the match has started.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      examples:
      - id: p1
        name: Aki
        host: true
        computer: false
        bot: false
        seat: {team: red, role: spymaster}
        wins: 0
        in_chat: false
        seen_at: '2027-01-09T10:16:12Z'
    CodenamesReplay:
      type: object
      required: [format, match_id, game, as, players, outcome, review, frames, next]
      properties:
        format: {const: 1, type: integer}
        match_id: {type: string}
        game: {type: string, const: codenames}
        as: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/CodenamesPlayer'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/CodenamesOutcome'
          - {type: 'null'}
        review:
          description: What only hindsight shows. `null` unless `as` is `all`.
          anyOf:
          - $ref: '#/components/schemas/CodenamesReview'
          - {type: 'null'}
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          description: The `after` of the following page. Only `null` means the end.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - format: 1
        match_id: S7XFZEKQ2CKR
        game: codenames
        as: all
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: {team: blue, role: operative}
          wins: 1
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: {team: blue, role: spymaster}
          wins: 1
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: {team: red, role: spymaster}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: {team: red, role: operative}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p5
          name: Emi
          host: false
          computer: false
          bot: false
          seat: {team: red, role: operative}
          wins: 0
          in_chat: false
          seen_at: null
        outcome:
          winner: blue
          winners: [p2, p1]
          reason: agents_found
          score: null
          enemy_left: null
        review:
          clues:
          - version: 11
            team: blue
            word: childhood
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: []
            ruling: null
          - version: 13
            team: red
            word: journey
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [13]
            ruling: null
          - version: 15
            team: blue
            word: mystery
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [17]
            ruling: stood
          - version: 22
            team: red
            word: childhood
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: []
            ruling: conceded
          - version: 26
            team: blue
            word: journey
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [11]
            ruling: null
          - version: 28
            team: red
            word: journey
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [8]
            ruling: stood
          - version: 32
            team: blue
            word: journey
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: []
            ruling: conceded
          - version: 36
            team: red
            word: mystery
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [21]
            ruling: null
          - version: 38
            team: blue
            word: mystery
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [9]
            ruling: stood
          - version: 43
            team: red
            word: childhood
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: []
            ruling: conceded
          - version: 47
            team: blue
            word: mystery
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [5]
            ruling: null
          - version: 49
            team: red
            word: journey
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [22]
            ruling: stood
          - version: 53
            team: blue
            word: journey
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: []
            ruling: conceded
          - version: 57
            team: red
            word: mystery
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [16]
            ruling: null
          - version: 59
            team: blue
            word: mystery
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: []
            ruling: conceded
          - version: 63
            team: red
            word: childhood
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: [18]
            ruling: null
          - version: 66
            team: blue
            word: childhood
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [15]
            ruling: stood
          - version: 70
            team: red
            word: journey
            count: 1
            by: p3
            name: Chika
            intent: null
            guesses: []
            ruling: conceded
          - version: 74
            team: blue
            word: journey
            count: 1
            by: p2
            name: Ben
            intent: null
            guesses: [6]
            ruling: null
        frames:
        - version: 6
          step: 1
          at: '2027-01-09T10:03:12Z'
          actor: p1
          events:
          - type: started
            text: {en: The match began., ja: 試合開始です！}
          - type: teams_formed
            text: {en: The teams were formed., ja: チームが決まりました。}
            mode: teams
            red:
              spymaster: p3
              operatives: [p4]
            blue:
              spymaster: p2
              operatives: [p1]
          - type: board_dealt
            text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
            words: [BELT, SEAL, MUG, HONEY, COOKIE, AIRPORT, PARADE, DOLPHIN, TIP, QUARTER, BRANCH, MARBLE, CANNON, FLOOR,
              GINGER, GRILL, MAZE, DAM, PINE, MARKET, SWITCH, ANCHOR, PITCHER, NUT, TREASURE]
          - type: turn_passed
            text: {en: It is Blue's turn., ja: 青チームのターンです。}
            to: blue
            phase: clue
          view:
            match_id: S7XFZEKQ2CKR
            game: codenames
            status: playing
            version: 6
            step: 1
            options:
              turn_seconds: 120
              mode: auto
              language: en
              words: null
              extra_words: null
              clue_check: refuse
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: {team: blue, role: operative}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: {team: blue, role: spymaster}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: {team: red, role: spymaster}
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: {team: red, role: operative}
              wins: 0
              in_chat: false
              seen_at: null
            requests: []
            host_bid: null
            locked: false
            waiting_for: [p2]
            deadline: '2027-01-09T10:05:12Z'
            paused: null
            abandon_after: '2027-01-09T11:05:12Z'
            expires: '2028-01-09T10:03:03Z'
            rematch: false
            table:
              mode: teams
              cards:
              - {word: BELT, identity: null}
              - {word: SEAL, identity: null}
              - {word: MUG, identity: null}
              - {word: HONEY, identity: null}
              - {word: COOKIE, identity: null}
              - {word: AIRPORT, identity: null}
              - {word: PARADE, identity: null}
              - {word: DOLPHIN, identity: null}
              - {word: TIP, identity: null}
              - {word: QUARTER, identity: null}
              - {word: BRANCH, identity: null}
              - {word: MARBLE, identity: null}
              - {word: CANNON, identity: null}
              - {word: FLOOR, identity: null}
              - {word: GINGER, identity: null}
              - {word: GRILL, identity: null}
              - {word: MAZE, identity: null}
              - {word: DAM, identity: null}
              - {word: PINE, identity: null}
              - {word: MARKET, identity: null}
              - {word: SWITCH, identity: null}
              - {word: ANCHOR, identity: null}
              - {word: PITCHER, identity: null}
              - {word: NUT, identity: null}
              - {word: TREASURE, identity: null}
              teams:
                red:
                  spymaster: p3
                  operatives: [p4]
                  left: 8
                blue:
                  spymaster: p2
                  operatives: [p1]
                  left: 9
              turn: blue
              phase: clue
              clue: null
              clues: []
              suggestions: {}
            outcome: null
            verdict: null
            reveal:
              key: [blue, bystander, red, red, bystander, bystander, blue, assassin, blue, blue, red, bystander, bystander,
                blue, red, bystander, blue, blue, red, red, blue, bystander, blue, red, red]
            you: null
            secret: null
            legal_actions: []
        next: 6
    CodenamesReview:
      type: object
      required: [clues]
      properties:
        clues:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedClue'
      examples:
      - clues:
        - version: 11
          team: blue
          word: childhood
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: []
          ruling: null
        - version: 13
          team: red
          word: journey
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [13]
          ruling: null
        - version: 15
          team: blue
          word: mystery
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [17]
          ruling: stood
        - version: 22
          team: red
          word: childhood
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: []
          ruling: conceded
        - version: 26
          team: blue
          word: journey
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [11]
          ruling: null
        - version: 28
          team: red
          word: journey
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [8]
          ruling: stood
        - version: 32
          team: blue
          word: journey
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: []
          ruling: conceded
        - version: 36
          team: red
          word: mystery
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [21]
          ruling: null
        - version: 38
          team: blue
          word: mystery
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [9]
          ruling: stood
        - version: 43
          team: red
          word: childhood
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: []
          ruling: conceded
        - version: 47
          team: blue
          word: mystery
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [5]
          ruling: null
        - version: 49
          team: red
          word: journey
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [22]
          ruling: stood
        - version: 53
          team: blue
          word: journey
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: []
          ruling: conceded
        - version: 57
          team: red
          word: mystery
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [16]
          ruling: null
        - version: 59
          team: blue
          word: mystery
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: []
          ruling: conceded
        - version: 63
          team: red
          word: childhood
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: [18]
          ruling: null
        - version: 66
          team: blue
          word: childhood
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [15]
          ruling: stood
        - version: 70
          team: red
          word: journey
          count: 1
          by: p3
          name: Chika
          intent: null
          guesses: []
          ruling: conceded
        - version: 74
          team: blue
          word: journey
          count: 1
          by: p2
          name: Ben
          intent: null
          guesses: [6]
          ruling: null
    CodenamesSeat:
      type: object
      required: [team, role]
      properties:
        team:
          description: '`null` is any team in the lobby, and both teams in play.'
          anyOf:
          - enum: [red, blue]
            type: string
          - {type: 'null'}
        role:
          anyOf:
          - enum: [spymaster, operative]
            type: string
          - {type: 'null'}
      examples:
      - {team: red, role: spymaster}
    CodenamesSeatChoice:
      description: Chooses a seat in the lobby. `null` means any.
      type: object
      required: []
      properties:
        team:
          anyOf:
          - enum: [red, blue]
            type: string
          - {type: 'null'}
        role:
          anyOf:
          - enum: [spymaster, operative]
            type: string
          - {type: 'null'}
      additionalProperties: false
    CodenamesShownOptions:
      type: object
      required: [turn_seconds, mode, language, words, extra_words, clue_check]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        mode:
          anyOf:
          - enum: [teams, coop, shared_spymaster, shared_operative]
            type: string
          - type: string
            enum: [auto]
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          description: How many entries the list has.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        extra_words:
          description: How many entries the list has.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
      examples:
      - turn_seconds: 60
        mode: auto
        language: en
        words: null
        extra_words: null
        clue_check: refuse
    CodenamesStoredOptions:
      type: object
      required: [turn_seconds, mode, language, words, extra_words, clue_check]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        mode:
          anyOf:
          - enum: [teams, coop, shared_spymaster, shared_operative]
            type: string
          - type: string
            enum: [auto]
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Word'
          - {type: 'null'}
        extra_words:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Word'
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
      examples:
      - turn_seconds: 60
        mode: auto
        language: en
        words: null
        extra_words: null
        clue_check: refuse
    CodenamesTable:
      type: object
      required: [mode, cards, teams, turn, phase, clue, clues, suggestions]
      properties:
        mode:
          enum: [teams, coop, shared_spymaster, shared_operative]
          type: string
        cards:
          description: The cards, row by row.
          type: array
          items:
            $ref: '#/components/schemas/BoardCard'
        teams:
          $ref: '#/components/schemas/Sides'
        turn:
          description: The team whose turn it is. In `cover`, it is the team whose agent is covered.
          enum: [red, blue]
          type: string
        phase:
          enum: [clue, guess, challenge, cover]
          type: string
        clue:
          anyOf:
          - $ref: '#/components/schemas/CurrentClue'
          - {type: 'null'}
        clues:
          type: array
          items:
            $ref: '#/components/schemas/PastClue'
        suggestions:
          type: object
          additionalProperties: {type: integer}
      examples:
      - mode: coop
        cards:
        - {word: GOLD, identity: null}
        - {word: GRILL, identity: null}
        - {word: BREAD, identity: null}
        - {word: COACH, identity: null}
        - {word: STORM, identity: null}
        - {word: NEEDLE, identity: null}
        - {word: HEDGE, identity: null}
        - {word: ICE, identity: null}
        - {word: ANT, identity: null}
        - {word: SWAN, identity: null}
        - {word: DOMINO, identity: null}
        - {word: SHIELD, identity: null}
        - {word: SUGAR, identity: null}
        - {word: CAT, identity: null}
        - {word: JUNGLE, identity: null}
        - {word: CASTLE, identity: null}
        - {word: DEER, identity: null}
        - {word: GUITAR, identity: null}
        - {word: BUTTON, identity: null}
        - {word: COFFEE, identity: null}
        - {word: OCTOPUS, identity: null}
        - {word: PITCH, identity: null}
        - {word: WHALE, identity: null}
        - {word: APPLE, identity: null}
        - {word: ROCK, identity: null}
        teams:
          red:
            spymaster: null
            operatives: []
            left: 8
          blue:
            spymaster: p1
            operatives: [p2]
            left: 9
        turn: blue
        phase: guess
        clue: {word: childhood, count: 1, guesses_left: 2}
        clues:
        - team: blue
          word: childhood
          count: 1
          guesses: []
          ruling: null
        suggestions: {p2: 23}
    CodenamesView:
      description: A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks.
      type: object
      required: [match_id, game, status, version, step, options, players, requests, host_bid, locked, waiting_for, deadline,
        paused, abandon_after, expires, rematch, table, outcome, verdict, reveal, you, secret, legal_actions]
      properties:
        match_id: {type: string}
        game: {type: string, const: codenames}
        status:
          enum: [lobby, playing, finished, aborted]
          type: string
        version: {description: How many commits the match has., type: integer}
        step:
          description: How many of them held a move. Talk and changes of seats or options leave it.
          type: integer
        options:
          $ref: '#/components/schemas/CodenamesShownOptions'
        players:
          type: array
          items:
            $ref: '#/components/schemas/CodenamesPlayer'
        requests:
          type: array
          items:
            $ref: '#/components/schemas/OpenRequest'
        host_bid:
          anyOf:
          - $ref: '#/components/schemas/OpenBid'
          - {type: 'null'}
        locked:
          description: Whether joining is barred to all but the players of the match before. Others ask for a seat.
          type: boolean
        waiting_for:
          description: The players whose move it is; the host in the lobby.
          type: array
          items: {type: string}
        deadline:
          description: From then any player may `call_time`.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        paused:
          description: The seconds that are left while the host has paused the clock. `deadline` is then `null`.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        abandon_after:
          description: From then a room's match in play can be abandoned, unless somebody plays on. `null` unless it is in
            play.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        expires:
          description: From then the match is gone. `null` if it is kept for ever.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        rematch: {description: Whether a follow-up has been opened., type: boolean}
        table:
          description: What lies face up. `null` in the lobby.
          anyOf:
          - $ref: '#/components/schemas/CodenamesTable'
          - {type: 'null'}
        outcome:
          anyOf:
          - $ref: '#/components/schemas/CodenamesOutcome'
          - {type: 'null'}
        verdict:
          description: '`null` until the match is over.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - {type: 'null'}
        reveal:
          description: Everything that was hidden. It is `null` until the match is over.
          anyOf:
          - $ref: '#/components/schemas/CodenamesKey'
          - {type: 'null'}
        computer_caveat:
          description: What this match's computers cannot do, such as on a server without word vectors.
          $ref: '#/components/schemas/Bilingual'
        you:
          anyOf:
          - {type: string}
          - {type: 'null'}
        secret:
          description: What the rules show you alone.
          anyOf:
          - $ref: '#/components/schemas/CodenamesKey'
          - {type: 'null'}
        legal_actions:
          description: Everything that you may send now. An entry without `needs` is ready to post unchanged.
          type: array
          items:
            $ref: '#/components/schemas/CodenamesLegalAction'
        commits:
          description: |-
            This is present only when asked for with `after`. It may stop short of `version` at a page's limits; `/events`
            has the rest.
          type: array
          items:
            $ref: '#/components/schemas/PublicCommit'
        screen:
          description: This is present only when asked for with `screen`.
          $ref: '#/components/schemas/ShownScreen'
      examples:
      - match_id: WEXWDQ1F2XD4
        game: codenames
        status: playing
        version: 6
        step: 1
        options:
          turn_seconds: 120
          mode: auto
          language: en
          words: null
          extra_words: null
          clue_check: refuse
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: {team: red, role: spymaster}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Dotbot
          host: false
          computer: true
          bot: false
          seat: {team: red, role: operative}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Kitbot
          host: false
          computer: true
          bot: false
          seat: {team: blue, role: operative}
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Maxbot
          host: false
          computer: true
          bot: false
          seat: {team: blue, role: spymaster}
          wins: 0
          in_chat: false
          seen_at: null
        requests: []
        host_bid: null
        locked: false
        waiting_for: [p1]
        deadline: '2027-01-09T10:18:21Z'
        paused: null
        abandon_after: '2027-01-09T11:18:21Z'
        expires: '2028-01-09T10:16:03Z'
        rematch: false
        table:
          mode: teams
          cards:
          - {word: FORK, identity: null}
          - {word: TRAP, identity: null}
          - {word: BLANKET, identity: null}
          - {word: PARADE, identity: null}
          - {word: GUARD, identity: null}
          - {word: BASKET, identity: null}
          - {word: EAR, identity: null}
          - {word: SLIPPER, identity: null}
          - {word: ANT, identity: null}
          - {word: SALMON, identity: null}
          - {word: FROST, identity: null}
          - {word: GREENHOUSE, identity: null}
          - {word: PUZZLE, identity: null}
          - {word: CRANE, identity: null}
          - {word: BEAM, identity: null}
          - {word: EYE, identity: null}
          - {word: JAR, identity: null}
          - {word: TIGER, identity: null}
          - {word: CUBE, identity: null}
          - {word: STEP, identity: null}
          - {word: COOKIE, identity: null}
          - {word: RULER, identity: null}
          - {word: JOKER, identity: null}
          - {word: STATUE, identity: null}
          - {word: WELL, identity: null}
          teams:
            red:
              spymaster: p1
              operatives: [p2]
              left: 9
            blue:
              spymaster: p4
              operatives: [p3]
              left: 8
          turn: red
          phase: clue
          clue: null
          clues: []
          suggestions: {}
        outcome: null
        verdict: null
        reveal: null
        computer_caveat:
          en: This server has no word vectors. Computers give clues as usual, but as guessers they know only a few thousand
            everyday words, and guess at random on any other clue.
          ja: このサーバーには単語データが入っていません。コンピュータはヒントをいつもどおり出せますが、回答では日常的な数千語しかわからず、それ以外のヒントには当てずっぽうで答えます。
        you: p1
        secret:
          key: [assassin, bystander, red, bystander, red, blue, red, blue, red, bystander, blue, bystander, red, blue, blue,
            blue, blue, red, blue, red, red, bystander, red, bystander, bystander]
        legal_actions:
        - type: clue
          needs: [word, count]
          fields:
            word: {type: string, minLength: 1, maxLength: 32}
            count:
              anyOf:
              - {type: integer, minimum: 0, maximum: 9}
              - {const: unlimited}
          step: 1
        - type: configure
          needs: [options]
          step: 1
        - {type: pause, step: 1}
        - {type: abort, step: 1}
        - {type: lock, step: 1}
        - {type: add_computer, replaces: p1, step: 1}
    ComebackBeganEvent:
      description: The accused is a wolf, and may answer.
      type: object
      required: [type, wolf, text]
      properties:
        type: {type: string, const: comeback_began}
        wolf: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: comeback_began
        text: {en: Dan is a wolf!, ja: Danさんはウルフでした！}
        wolf: p4
    ConcedeAction:
      description: The clue's giver accepts the challenge, and the penalty.
      type: object
      required: [type]
      properties:
        type: {const: concede, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: concede, step: 12}
    ConcedeOffer:
      description: The clue's giver accepts the challenge, and the penalty.
      type: object
      required: [type, step]
      properties:
        type: {const: concede, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: concede, step: 7}
    ConfigureAction:
      description: The host changes the game or its options. In play only a few may change; setting the clock restarts it.
      type: object
      required: [type]
      properties:
        type: {const: configure, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        game:
          description: Another game starts from its own defaults, and clears the seats.
          anyOf:
          - type: string
            enum: [codenames, timebomb, duet, wordwolf]
          - {type: 'null'}
        options:
          description: These are laid over the present options.
          anyOf:
          - $ref: '#/components/schemas/CodenamesOptionsInput'
          - $ref: '#/components/schemas/TimeBombOptionsInput'
          - $ref: '#/components/schemas/DuetOptionsInput'
          - $ref: '#/components/schemas/WordWolfOptionsInput'
          - {type: 'null'}
        keep_options:
          description: Across a change of game, keeps the options that both games have. By default `false`.
          type: boolean
      additionalProperties: false
      examples:
      - type: configure
        game: duet
        options: {turn_seconds: 60}
    ConfigurePrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, step]
      properties:
        type: {type: string, const: configure}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: configure
        needs: [options]
        step: 0
    ConfiguredEvent:
      description: The host changed the game or its options. A change of game clears the seats that players chose.
      oneOf:
      - $ref: '#/components/schemas/CodenamesConfiguredEvent'
      - $ref: '#/components/schemas/TimeBombConfiguredEvent'
      - $ref: '#/components/schemas/CodenamesDuetConfiguredEvent'
      - $ref: '#/components/schemas/WordWolfConfiguredEvent'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesConfiguredEvent'
          timebomb: '#/components/schemas/TimeBombConfiguredEvent'
          duet: '#/components/schemas/CodenamesDuetConfiguredEvent'
          wordwolf: '#/components/schemas/WordWolfConfiguredEvent'
      type: object
      required: [type]
      properties:
        type: {type: string, const: configured}
      examples:
      - type: configured
        text: {en: The host chose the settings for Time Bomb., ja: ホストがタイムボムの設定を決めました。}
        game: timebomb
        options: {turn_seconds: 60, spy: false}
    CoverAction:
      description: 'A spymaster covers an agent: their own after a penalty (`null` declines), the enemy''s in `coop`.'
      type: object
      required: [type, card]
      properties:
        type: {const: cover, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        card:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 25}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: cover, card: 0, step: 13}
    CoverDeclinedEvent:
      description: '`team` let its penalty cover go.'
      type: object
      required: [type, team, text]
      properties:
        type: {type: string, const: cover_declined}
        team:
          enum: [red, blue]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: cover_declined
        text: {en: Red covered nothing., ja: 赤チームはめくらずに進めます。}
        team: red
    CoverOffer:
      description: 'A spymaster covers an agent: their own after a penalty (`null` declines), the enemy''s in `coop`.'
      type: object
      required: [type, card, step]
      properties:
        type: {const: cover, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        card:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 25}
          - {type: 'null'}
      examples:
      - {type: cover, card: 0, step: 3}
    CurrentClue:
      type: object
      required: [word, count, guesses_left]
      properties:
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        guesses_left:
          description: '`null` when there is no cap.'
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - {word: journey, count: 1, guesses_left: 2}
    CutAction:
      description: Cuts a face-down wire of another seat, which then takes the nipper.
      type: object
      required: [type, target, card]
      properties:
        type: {const: cut, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        target: {type: string}
        card: {type: integer, minimum: 0}
      additionalProperties: false
      examples:
      - {type: cut, target: p2, card: 4, step: 1}
    CutOffer:
      description: Cuts a face-down wire of another seat, which then takes the nipper.
      type: object
      required: [type, target, card, step]
      properties:
        type: {const: cut, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        target: {type: string}
        card: {type: integer, minimum: 0}
      examples:
      - {type: cut, target: p2, card: 0, step: 1}
    DeclineAction:
      description: Turns down a seat request.
      type: object
      required: [type, request]
      properties:
        type: {const: decline, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        request: {type: string}
      additionalProperties: false
      examples:
      - {type: decline, request: r2}
    DeclineOffer:
      description: Turns down a seat request.
      type: object
      required: [type, request, step]
      properties:
        type: {const: decline, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        request: {type: string}
      examples:
      - {type: decline, request: r1, step: 0}
    Doorbell:
      type: object
      required: [url]
      properties:
        url:
          description: A WebSocket address, or `null` if there is none.
          anyOf:
          - {type: string}
          - {type: 'null'}
      examples:
      - {url: 'wss://live.example.com/api'}
    DoorbellError:
      description: |-
        The server sends this in reply to a message that it cannot follow, or when a watch ends with its seat or its
        match.
      type: object
      required: [error]
      properties:
        error:
          type: string
          enum: [malformed_json, malformed_request, token_missing, token_invalid, token_revoked, signature_invalid, host_only,
            match_not_over, not_seated, passphrase_required, locked, match_not_found, room_not_found, not_found, method_not_allowed,
            stale_step, wrong_phase, not_your_turn, illegal_move, too_soon, match_full, name_taken, not_enough_players, limit_reached,
            game_not_installed, body_too_large, invalid_request, invalid_clue, idempotency_key_reused, rate_limited, internal_error,
            unavailable]
        match_id: {description: 'The watch''s match, if the watch named `after` or a `token`.', type: string}
      examples:
      - {error: match_not_found}
    DoorbellRing:
      description: The server sends this in reply to `watch`, and after commits. Fetch the view if `version` is newer than
        yours.
      type: object
      required: [match_id, version]
      properties:
        match_id:
          description: Messages about a match that was watched earlier may still arrive.
          type: string
        version: {type: integer}
      examples:
      - {match_id: C4P1HYBQ4FJF, version: 9}
    DoorbellUpdate:
      description: The server sends this in place of a bare version if the watch named `after`, unless it would be too large.
      type: object
      required: [match_id, version, view]
      properties:
        match_id:
          description: Messages about a match that was watched earlier may still arrive.
          type: string
        version: {type: integer}
        view:
          description: |-
            The watcher's own view. Its `commits` are consecutive and end at `version`. They may overlap yours, or leave a
            gap.
          $ref: '#/components/schemas/View'
      examples:
      - match_id: C4P1HYBQ4FJF
        version: 9
        view:
          match_id: C4P1HYBQ4FJF
          game: timebomb
          status: playing
          version: 9
          step: 1
          options: {turn_seconds: 120, spy: false}
          players:
          - id: p1
            name: Aki
            host: true
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p2
            name: Ben
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p3
            name: Chika
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p4
            name: Dan
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p5
            name: Guest 4
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p6
            name: Guest 5
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p7
            name: Guest 6
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p8
            name: Guest 7
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          requests: []
          host_bid: null
          locked: false
          waiting_for: [p2]
          deadline: '2027-01-09T11:33:06Z'
          paused: null
          abandon_after: '2027-01-09T12:33:06Z'
          expires: '2028-01-09T11:30:57Z'
          rematch: false
          table:
            round: 1
            cuts_left: 8
            nipper: p2
            defused: 0
            to_defuse: 8
            role_pool: {police: 5, bomber: 3, spy: 0}
            hands:
              p1: [null, null, null, null, null]
              p2: [null, null, null, null, null]
              p3: [null, null, null, null, null]
              p4: [null, null, null, null, null]
              p5: [null, null, null, null, null]
              p6: [null, null, null, null, null]
              p7: [null, null, null, null, null]
              p8: [null, null, null, null, null]
            cuts: []
            claims: {}
            outdated_claims: []
          outcome: null
          verdict: null
          reveal: null
          commits:
          - version: 9
            step: 1
            at: '2027-01-09T11:31:06Z'
            actor: p1
            events:
            - type: started
              text: {en: The match began., ja: 試合開始です！}
            - type: roles_dealt
              text: {en: The roles were dealt., ja: 役職が配られました。}
              seats: [p1, p2, p3, p4, p5, p6, p7, p8]
            - type: wires_dealt
              text: {en: 'Round 1 began, with 5 new wires each.', ja: ラウンド1、導線が5枚ずつ配られました。}
              round: 1
              hand_size: 5
              nipper: p2
          you: null
          secret: null
          legal_actions: []
    DoorbellWatch:
      description: |-
        A client sends this on the socket, and again every five minutes. It replaces that socket's earlier
        watch of the match, even if it is refused.
      type: object
      required: [watch]
      properties:
        watch: {description: A match id., type: string}
        after:
          description: |-
            A version. With it the socket is sent updates, and the first has the commits after that one. Without it, the
            socket is sent only versions.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        token:
          description: The token of a ticket. Without it the updates are a spectator's.
          anyOf:
          - {type: string}
          - {type: 'null'}
        changes:
          description: With `true`, the commits of each update say what each of their events changed on the table. By default
            `false`.
          type: boolean
        screen:
          description: A language. With it, the view of each update has `screen`.
          anyOf:
          - enum: [ja, en]
            type: string
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {watch: C4P1HYBQ4FJF, after: 8}
    DraftList:
      type: object
      properties:
        words:
          description: A text or an array, as the options `words` and `extra_words` take it.
          anyOf:
          - {type: string}
          - type: array
            items:
              anyOf:
              - {type: string}
              - $ref: '#/components/schemas/NotedWord'
        file:
          description: A file's bytes in Base64, in any common encoding. Send it in place of `words`.
          anyOf:
          - {type: string}
          - {type: 'null'}
        column:
          description: The `number` of one of `columns`, to take the words from there, or `all`. A list with no columns ignores
            it.
          anyOf:
          - {type: integer, maximum: 1000, minimum: 1}
          - type: string
            enum: [all]
          - {type: 'null'}
        group:
          description: The `number` or `name` of one of `groups`, or `all`. A list with no groups ignores it.
          anyOf:
          - {type: integer, maximum: 1000, minimum: 1}
          - {type: string, minLength: 1}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - words: |-
          id,word,note
          1,fox,red
          2,-owl,
          3,Fox,
    DroppedRow:
      type: object
      required: [number, text, why]
      properties:
        number:
          description: The number of the row, or of the entry in an array or a single line.
          type: integer
        text: {type: string}
        why:
          enum: [heading, repeat, no_word]
          type: string
      examples:
      - {number: 4, text: Fox, why: repeat}
    DuetCard:
      type: object
      required: [word, found, missed_by]
      properties:
        word: {type: string}
        found: {description: 'It is covered, as an agent.', type: boolean}
        missed_by:
          description: The sides that found a bystander here, and may not guess it again.
          type: array
          items:
            enum: [a, b]
            type: string
      examples:
      - word: DAM
        found: false
        missed_by: [a]
    DuetCardGuessedEvent:
      description: A player of `side` guessed a card. `identity` is what it is on the other side's key.
      type: object
      required: [type, by, side, card, identity, text]
      properties:
        type: {type: string, const: duet_card_guessed}
        by: {type: string}
        side:
          enum: [a, b]
          type: string
        card: {type: integer}
        identity:
          enum: [agent, bystander, assassin]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: duet_card_guessed
        text: {en: 'Dan guessed “SAIL”: an assassin.', ja: Danさんが回答した「SAIL」は暗殺者でした。}
        by: p4
        side: a
        card: 16
        identity: assassin
    DuetClue:
      type: object
      required: [side, word, count]
      properties:
        side:
          description: The side that gave the clue.
          enum: [a, b]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
      examples:
      - {side: a, word: clue, count: 1}
    DuetClueGivenEvent:
      description: A player gave a clue for the agents of their side's key.
      type: object
      required: [type, by, side, word, count, text]
      properties:
        type: {type: string, const: duet_clue_given}
        by: {type: string}
        side:
          enum: [a, b]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: duet_clue_given
        text: {en: Ben's clue is “clue” 1., ja: Benさんのヒントは「clue」1枚です。}
        by: p2
        side: a
        word: clue
        count: 1
    DuetFinishedEvent:
      description: The match was played out.
      type: object
      required: [type, text, outcome]
      properties:
        type: {type: string, const: duet_finished}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
        outcome:
          $ref: '#/components/schemas/DuetOutcome'
      examples:
      - type: duet_finished
        text:
          en: 'Mission failed: an assassin was guessed (agents left: 14).'
          ja: 任務失敗：暗殺者を回答してしまいました（残りのエージェントは14人）。
        outcome:
          winner: enemy
          reason: assassin
          winners: []
    DuetGuess:
      type: object
      required: [side, card, identity]
      properties:
        side:
          description: The side that guessed.
          enum: [a, b]
          type: string
        card: {type: integer}
        identity:
          description: What the card is on the other side's key.
          enum: [agent, bystander, assassin]
          type: string
      examples:
      - {side: b, card: 0, identity: agent}
    DuetKey:
      type: object
      required: [key]
      properties:
        key:
          description: What each card is when the other side guesses it.
          type: array
          items:
            enum: [agent, bystander, assassin]
            type: string
      examples:
      - key: [bystander, bystander, bystander, bystander, agent, assassin, bystander, agent, bystander, agent, agent, assassin,
          bystander, agent, agent, bystander, bystander, assassin, bystander, bystander, agent, bystander, bystander, agent,
          agent]
    DuetKeys:
      type: object
      required: [a, b]
      properties:
        a:
          type: array
          items:
            enum: [agent, bystander, assassin]
            type: string
        b:
          type: array
          items:
            enum: [agent, bystander, assassin]
            type: string
      examples:
      - a: [bystander, bystander, bystander, bystander, agent, assassin, bystander, agent, bystander, agent, agent, assassin,
          bystander, agent, agent, bystander, bystander, assassin, bystander, bystander, agent, bystander, bystander, agent,
          agent]
        b: [agent, agent, bystander, bystander, bystander, assassin, bystander, bystander, bystander, bystander, agent, bystander,
          agent, bystander, agent, bystander, assassin, agent, bystander, agent, agent, agent, bystander, bystander, assassin]
    DuetOptionsInput:
      type: object
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
            By default `"ja"`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          anyOf:
          - {type: string}
          - type: array
            items:
              anyOf:
              - {type: string}
              - $ref: '#/components/schemas/NotedWord'
          - {type: 'null'}
        extra_words:
          anyOf:
          - {type: string}
          - type: array
            items:
              anyOf:
              - {type: string}
              - $ref: '#/components/schemas/NotedWord'
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`. By default `"refuse"`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
        turns:
          description: How many there are before sudden death. By default `9`.
          type: integer
          maximum: 11
          minimum: 6
      additionalProperties: false
      examples:
      - {turn_seconds: 120}
    DuetOutcome:
      description: The `players` won by `agents_found`, or the `enemy` won by `assassin` or `time`.
      type: object
      required: [winner, reason, winners]
      properties:
        winner:
          enum: [players, enemy]
          type: string
        reason:
          enum: [agents_found, assassin, time]
          type: string
        winners:
          description: The players who won, perhaps none.
          type: array
          items: {type: string}
      examples:
      - winner: enemy
        winners: []
        reason: time
    DuetPastClue:
      type: object
      required: [side, word, count, guesses, ruling]
      properties:
        side:
          description: The side that gave the clue.
          enum: [a, b]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        guesses:
          type: array
          items: {type: integer}
        ruling:
          anyOf:
          - {const: penalised, type: string}
          - {type: 'null'}
      examples:
      - side: b
        word: ASTRONAUT
        count: 1
        guesses: [1]
        ruling: penalised
    DuetReveal:
      type: object
      required: [keys]
      properties:
        keys:
          $ref: '#/components/schemas/DuetKeys'
      examples:
      - keys:
          a: [bystander, bystander, bystander, bystander, agent, assassin, bystander, agent, bystander, agent, agent, assassin,
            bystander, agent, agent, bystander, bystander, assassin, bystander, bystander, agent, bystander, bystander, agent,
            agent]
          b: [agent, agent, bystander, bystander, bystander, assassin, bystander, bystander, bystander, bystander, agent,
            bystander, agent, bystander, agent, bystander, assassin, agent, bystander, agent, agent, agent, bystander, bystander,
            assassin]
    DuetReview:
      type: object
      required: [clues]
      properties:
        clues:
          type: array
          items:
            $ref: '#/components/schemas/DuetReviewedClue'
      examples:
      - clues:
        - side: b
          word: childhood
          count: 1
          version: 11
          by: p3
          name: Chika
          intent: null
          guesses: []
          ruling: null
        - side: a
          word: childhood
          count: 1
          version: 13
          by: p4
          name: Dan
          intent: null
          guesses: [24]
          ruling: null
    DuetReviewedClue:
      type: object
      required: [side, word, count, version, by, name, intent, guesses, ruling]
      properties:
        side:
          description: The side that gave the clue.
          enum: [a, b]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        version: {type: integer}
        by: {type: string}
        name: {description: The name of whoever held that seat then., type: string}
        intent:
          description: The cards that its giver said they meant.
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        guesses:
          type: array
          items: {type: integer}
        ruling:
          anyOf:
          - {const: penalised, type: string}
          - {type: 'null'}
      examples:
      - side: b
        word: journey
        count: 1
        version: 13
        by: p2
        name: Ben
        intent: null
        guesses: [3]
        ruling: null
    DuetSeat:
      type: object
      required: [side]
      properties:
        side:
          enum: [a, b]
          type: string
      examples:
      - {side: a}
    DuetShownOptions:
      type: object
      required: [turn_seconds, language, words, extra_words, clue_check, turns]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        language:
          description: The language of the pack, and not of the pages. If it is left out, it is `ja` or `en`, by `Accept-Language`.
          enum: [ja, en, ko, zh, es, fr, de, pt]
          type: string
        words:
          description: How many entries the list has.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        extra_words:
          description: How many entries the list has.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        clue_check:
          description: A foul costs another try, the penalty, or nothing. `relaxed` is a laxer `refuse`.
          enum: [refuse, relaxed, penalise, 'off']
          type: string
        turns:
          description: How many there are before sudden death.
          type: integer
          maximum: 11
          minimum: 6
      examples:
      - turn_seconds: 60
        language: en
        words: null
        extra_words: null
        clue_check: refuse
        turns: 9
    DuetSide:
      type: object
      required: [players, done]
      properties:
        players:
          type: array
          items: {type: string}
        done:
          description: The agents of its key are all found, so it gives no more clues.
          type: boolean
      examples:
      - players: [p1]
        done: true
    DuetSides:
      type: object
      required: [a, b]
      properties:
        a:
          $ref: '#/components/schemas/DuetSide'
        b:
          $ref: '#/components/schemas/DuetSide'
      examples:
      - a:
          players: [p2]
          done: false
        b:
          players: [p1]
          done: true
    DuetTable:
      type: object
      required: [cards, sides, giver, phase, turns_left, agents_left, clue, clues, last_guess, suggestions]
      properties:
        cards:
          description: The cards, row by row.
          type: array
          items:
            $ref: '#/components/schemas/DuetCard'
        sides:
          $ref: '#/components/schemas/DuetSides'
        giver:
          description: The side that gives this turn's clue. `null` before the first clue, and in sudden death.
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
        phase:
          enum: [clue, guess, sudden_death]
          type: string
        turns_left: {description: The running one included., type: integer}
        agents_left: {type: integer}
        clue:
          anyOf:
          - $ref: '#/components/schemas/DuetClue'
          - {type: 'null'}
        clues:
          description: Guesses in sudden death belong to none of them.
          type: array
          items:
            $ref: '#/components/schemas/DuetPastClue'
        last_guess:
          anyOf:
          - $ref: '#/components/schemas/DuetGuess'
          - {type: 'null'}
        suggestions:
          type: object
          additionalProperties: {type: integer}
      examples:
      - cards:
        - word: BADGER
          found: false
          missed_by: []
        - word: VALLEY
          found: false
          missed_by: []
        - word: ONION
          found: false
          missed_by: []
        - word: STRAW
          found: false
          missed_by: []
        - word: FLOOR
          found: false
          missed_by: []
        - word: COMPASS
          found: false
          missed_by: []
        - word: BRIDGE
          found: false
          missed_by: []
        - word: COFFEE
          found: false
          missed_by: []
        - word: SHELF
          found: false
          missed_by: []
        - word: WALLET
          found: true
          missed_by: []
        - word: WIG
          found: false
          missed_by: []
        - word: GHOST
          found: false
          missed_by: []
        - word: GOLD
          found: false
          missed_by: []
        - word: BUTTERFLY
          found: false
          missed_by: []
        - word: MUG
          found: false
          missed_by: []
        - word: HEEL
          found: false
          missed_by: []
        - word: YARD
          found: false
          missed_by: []
        - word: MUSEUM
          found: false
          missed_by: []
        - word: FLASH
          found: false
          missed_by: []
        - word: BEAM
          found: false
          missed_by: []
        - word: BASKET
          found: false
          missed_by: []
        - word: ROLL
          found: false
          missed_by: []
        - word: COLLAR
          found: false
          missed_by: []
        - word: FOSSIL
          found: false
          missed_by: []
        - word: GLOVE
          found: false
          missed_by: []
        sides:
          a:
            players: [p1, p2]
            done: false
          b:
            players: [p3, p4]
            done: false
        giver: b
        phase: guess
        turns_left: 9
        agents_left: 14
        clue: {side: b, word: coin, count: 2}
        clues:
        - side: b
          word: coin
          count: 2
          guesses: [9]
          ruling: null
        last_guess: {side: a, card: 9, identity: agent}
        suggestions: {p2: 12}
    Event:
      description: One thing that the whole table saw. Skip a `type` that is new to you.
      oneOf:
      - $ref: '#/components/schemas/JoinedEvent'
      - $ref: '#/components/schemas/LeftEvent'
      - $ref: '#/components/schemas/SeatRequestedEvent'
      - $ref: '#/components/schemas/RequestDeclinedEvent'
      - $ref: '#/components/schemas/RequestWithdrawnEvent'
      - $ref: '#/components/schemas/SeatHandedOverEvent'
      - $ref: '#/components/schemas/OpenedEvent'
      - $ref: '#/components/schemas/RenamedEvent'
      - $ref: '#/components/schemas/StartedEvent'
      - $ref: '#/components/schemas/PlayerSeenEvent'
      - $ref: '#/components/schemas/ConfiguredEvent'
      - $ref: '#/components/schemas/ClockPausedEvent'
      - $ref: '#/components/schemas/ClockResumedEvent'
      - $ref: '#/components/schemas/TimeCalledEvent'
      - $ref: '#/components/schemas/HostChangedEvent'
      - $ref: '#/components/schemas/HostBidEvent'
      - $ref: '#/components/schemas/HostKeptEvent'
      - $ref: '#/components/schemas/AbortedEvent'
      - $ref: '#/components/schemas/LockedEvent'
      - $ref: '#/components/schemas/UnlockedEvent'
      - $ref: '#/components/schemas/NudgedEvent'
      - $ref: '#/components/schemas/SeatsSwappedEvent'
      - $ref: '#/components/schemas/SaidEvent'
      - $ref: '#/components/schemas/RematchOpenedEvent'
      - $ref: '#/components/schemas/RoomMovedOnEvent'
      - $ref: '#/components/schemas/SeatChosenEvent'
      - $ref: '#/components/schemas/TeamsFormedEvent'
      - $ref: '#/components/schemas/OperativeJoinedEvent'
      - $ref: '#/components/schemas/BoardDealtEvent'
      - $ref: '#/components/schemas/TurnPassedEvent'
      - $ref: '#/components/schemas/ClueGivenEvent'
      - $ref: '#/components/schemas/ClueChallengedEvent'
      - $ref: '#/components/schemas/ClueRuledEvent'
      - $ref: '#/components/schemas/CardSuggestedEvent'
      - $ref: '#/components/schemas/CardGuessedEvent'
      - $ref: '#/components/schemas/GuessingStoppedEvent'
      - $ref: '#/components/schemas/AgentCoveredEvent'
      - $ref: '#/components/schemas/CoverDeclinedEvent'
      - $ref: '#/components/schemas/CodenamesFinishedEvent'
      - $ref: '#/components/schemas/RolesDealtEvent'
      - $ref: '#/components/schemas/WiresDealtEvent'
      - $ref: '#/components/schemas/ClaimedEvent'
      - $ref: '#/components/schemas/WireCutEvent'
      - $ref: '#/components/schemas/TimeBombFinishedEvent'
      - $ref: '#/components/schemas/SideChosenEvent'
      - $ref: '#/components/schemas/SidesFormedEvent'
      - $ref: '#/components/schemas/SideJoinedEvent'
      - $ref: '#/components/schemas/TurnBeganEvent'
      - $ref: '#/components/schemas/DuetClueGivenEvent'
      - $ref: '#/components/schemas/CluePenalisedEvent'
      - $ref: '#/components/schemas/DuetCardGuessedEvent'
      - $ref: '#/components/schemas/KeyDoneEvent'
      - $ref: '#/components/schemas/DuetFinishedEvent'
      - $ref: '#/components/schemas/WordsDealtEvent'
      - $ref: '#/components/schemas/VotedEvent'
      - $ref: '#/components/schemas/BallotClosedEvent'
      - $ref: '#/components/schemas/RunoffBeganEvent'
      - $ref: '#/components/schemas/ComebackBeganEvent'
      - $ref: '#/components/schemas/AnsweredEvent'
      - $ref: '#/components/schemas/WordWolfFinishedEvent'
      discriminator:
        propertyName: type
        mapping:
          joined: '#/components/schemas/JoinedEvent'
          left: '#/components/schemas/LeftEvent'
          seat_requested: '#/components/schemas/SeatRequestedEvent'
          request_declined: '#/components/schemas/RequestDeclinedEvent'
          request_withdrawn: '#/components/schemas/RequestWithdrawnEvent'
          seat_handed_over: '#/components/schemas/SeatHandedOverEvent'
          opened: '#/components/schemas/OpenedEvent'
          renamed: '#/components/schemas/RenamedEvent'
          started: '#/components/schemas/StartedEvent'
          player_seen: '#/components/schemas/PlayerSeenEvent'
          configured: '#/components/schemas/ConfiguredEvent'
          clock_paused: '#/components/schemas/ClockPausedEvent'
          clock_resumed: '#/components/schemas/ClockResumedEvent'
          time_called: '#/components/schemas/TimeCalledEvent'
          host_changed: '#/components/schemas/HostChangedEvent'
          host_bid: '#/components/schemas/HostBidEvent'
          host_kept: '#/components/schemas/HostKeptEvent'
          aborted: '#/components/schemas/AbortedEvent'
          locked: '#/components/schemas/LockedEvent'
          unlocked: '#/components/schemas/UnlockedEvent'
          nudged: '#/components/schemas/NudgedEvent'
          seats_swapped: '#/components/schemas/SeatsSwappedEvent'
          said: '#/components/schemas/SaidEvent'
          rematch_opened: '#/components/schemas/RematchOpenedEvent'
          room_moved_on: '#/components/schemas/RoomMovedOnEvent'
          seat_chosen: '#/components/schemas/SeatChosenEvent'
          teams_formed: '#/components/schemas/TeamsFormedEvent'
          operative_joined: '#/components/schemas/OperativeJoinedEvent'
          board_dealt: '#/components/schemas/BoardDealtEvent'
          turn_passed: '#/components/schemas/TurnPassedEvent'
          clue_given: '#/components/schemas/ClueGivenEvent'
          clue_challenged: '#/components/schemas/ClueChallengedEvent'
          clue_ruled: '#/components/schemas/ClueRuledEvent'
          card_suggested: '#/components/schemas/CardSuggestedEvent'
          card_guessed: '#/components/schemas/CardGuessedEvent'
          guessing_stopped: '#/components/schemas/GuessingStoppedEvent'
          agent_covered: '#/components/schemas/AgentCoveredEvent'
          cover_declined: '#/components/schemas/CoverDeclinedEvent'
          codenames_finished: '#/components/schemas/CodenamesFinishedEvent'
          roles_dealt: '#/components/schemas/RolesDealtEvent'
          wires_dealt: '#/components/schemas/WiresDealtEvent'
          claimed: '#/components/schemas/ClaimedEvent'
          wire_cut: '#/components/schemas/WireCutEvent'
          timebomb_finished: '#/components/schemas/TimeBombFinishedEvent'
          side_chosen: '#/components/schemas/SideChosenEvent'
          sides_formed: '#/components/schemas/SidesFormedEvent'
          side_joined: '#/components/schemas/SideJoinedEvent'
          turn_began: '#/components/schemas/TurnBeganEvent'
          duet_clue_given: '#/components/schemas/DuetClueGivenEvent'
          clue_penalised: '#/components/schemas/CluePenalisedEvent'
          duet_card_guessed: '#/components/schemas/DuetCardGuessedEvent'
          key_done: '#/components/schemas/KeyDoneEvent'
          duet_finished: '#/components/schemas/DuetFinishedEvent'
          words_dealt: '#/components/schemas/WordsDealtEvent'
          voted: '#/components/schemas/VotedEvent'
          ballot_closed: '#/components/schemas/BallotClosedEvent'
          runoff_began: '#/components/schemas/RunoffBeganEvent'
          comeback_began: '#/components/schemas/ComebackBeganEvent'
          answered: '#/components/schemas/AnsweredEvent'
          wordwolf_finished: '#/components/schemas/WordWolfFinishedEvent'
      examples:
      - type: joined
        text: {en: Emi joined., ja: Emiさんが参加しました。}
        player: p5
        name: Emi
        request: r1
        computer: false
        bot: false
    FieldError:
      type: object
      required: [field, message]
      properties:
        field:
          description: The path of the field, such as `options.words`. It is empty for the body as a whole.
          type: string
        message: {type: string}
      examples:
      - {field: name, message: This field is required.}
    FileFrame:
      description: Two fields of a frame, as they stand in the file.
      type: object
      required: [events, view]
      properties:
        events:
          type: array
          items: {type: object, additionalProperties: true}
          maxItems: 200
        view:
          description: Only `game`, `status`, `players`, `requests`, `table` and `outcome` are read.
          type: object
          additionalProperties: true
      additionalProperties: false
      examples:
      - events:
        - type: seat_requested
          text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
          request: r1
          name: Emi
          replaces: null
          computer: false
          bot: false
        view:
          match_id: WKG3QM1WEKTT
          game: wordwolf
          status: playing
          version: 6
          step: 1
          options: {language: en, wolves: 1, talk_seconds: 120}
          players:
          - id: p1
            name: Aki
            host: true
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p2
            name: Ben
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p3
            name: Chika
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          - id: p4
            name: Dan
            host: false
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: null
          requests:
          - id: r1
            name: Emi
            replaces: null
            admit_after: null
            anybody_may_admit_after: null
            self_admit_after: null
            computer: false
            bot: false
            by: null
          host_bid: null
          locked: false
          waiting_for: [p1, p2, p3, p4]
          deadline: '2027-01-09T11:25:30Z'
          paused: null
          abandon_after: '2027-01-09T12:25:30Z'
          expires: '2028-01-09T11:23:24Z'
          rematch: false
          table:
            phase: talk
            players: [p1, p2, p3, p4]
            voted: []
            candidates: [p1, p2, p3, p4]
            ballots: []
            accused: null
            wolves: 1
          outcome: null
          verdict: null
          reveal:
            words: {p1: koala, p2: koala, p3: koala, p4: panda}
            wolves: [p4]
          you: null
          secret: null
          legal_actions: []
    FileFrames:
      type: object
      required: [frames]
      properties:
        frames:
          description: |-
            The frames must be consecutive. Names come from the frame before too, so begin a later batch with the last frame
            of the one before.
          type: array
          items:
            $ref: '#/components/schemas/FileFrame'
          maxItems: 500
      additionalProperties: false
      examples:
      - frames:
        - events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
          view:
            match_id: WKG3QM1WEKTT
            game: wordwolf
            status: playing
            version: 6
            step: 1
            options: {language: en, wolves: 1, talk_seconds: 120}
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            requests:
            - id: r1
              name: Emi
              replaces: null
              admit_after: null
              anybody_may_admit_after: null
              self_admit_after: null
              computer: false
              bot: false
              by: null
            host_bid: null
            locked: false
            waiting_for: [p1, p2, p3, p4]
            deadline: '2027-01-09T11:25:30Z'
            paused: null
            abandon_after: '2027-01-09T12:25:30Z'
            expires: '2028-01-09T11:23:24Z'
            rematch: false
            table:
              phase: talk
              players: [p1, p2, p3, p4]
              voted: []
              candidates: [p1, p2, p3, p4]
              ballots: []
              accused: null
              wolves: 1
            outcome: null
            verdict: null
            reveal:
              words: {p1: koala, p2: koala, p3: koala, p4: panda}
              wolves: [p4]
            you: null
            secret: null
            legal_actions: []
    Founder:
      type: object
      required: [id, name, computer, bot]
      properties:
        id: {type: string}
        name: {type: string}
        computer: {type: boolean}
        bot: {type: boolean}
      examples:
      - {id: p1, name: Aki, computer: false, bot: false}
    Frame:
      type: object
      required: [version, step, at, actor, events, view]
      properties:
        version: {type: integer}
        step: {type: integer}
        at: {type: string, format: date-time}
        actor:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        changes:
          description: |-
            This is present only when asked for. It has a list for each of `events`: what that event changed. Apply them in
            order.
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Change'
        view:
          description: The view as it stood then, with no legal actions.
          $ref: '#/components/schemas/View'
      examples:
      - version: 6
        step: 1
        at: '2027-01-09T10:10:00Z'
        actor: p1
        events:
        - type: started
          text: {en: The match began., ja: 試合開始です！}
        - type: teams_formed
          text: {en: The teams were formed., ja: チームが決まりました。}
          mode: teams
          red:
            spymaster: p1
            operatives: [p3]
          blue:
            spymaster: p2
            operatives: [p4]
        - type: board_dealt
          text: {en: The 25 words were laid out., ja: 25枚の単語が並びました。}
          words: [TRUMPET, TOWER, SOUP, GREENHOUSE, GOLD, FLEA, COIN, ACORN, SHELF, WIG, MENU, CLOWN, SQUIRREL, ELBOW, CIRCUS,
            ZOO, MIRROR, BASKET, SLEEVE, SILVER, STAGE, PLANE, BULL, HEEL, BIRTHDAY]
        - type: turn_passed
          text: {en: It is Blue's turn., ja: 青チームのターンです。}
          to: blue
          phase: clue
        view:
          match_id: CDZDCVNQGFJH
          game: codenames
          status: playing
          version: 6
          step: 1
          options:
            turn_seconds: 120
            mode: auto
            language: en
            words: null
            extra_words: null
            clue_check: refuse
          players:
          - id: p1
            name: Aki
            host: true
            computer: false
            bot: false
            seat: {team: red, role: spymaster}
            wins: 0
            in_chat: false
            seen_at: null
          - id: p2
            name: Ben
            host: false
            computer: false
            bot: false
            seat: {team: blue, role: spymaster}
            wins: 0
            in_chat: false
            seen_at: null
          - id: p3
            name: Chika
            host: false
            computer: false
            bot: false
            seat: {team: red, role: operative}
            wins: 0
            in_chat: false
            seen_at: null
          - id: p4
            name: Dan
            host: false
            computer: false
            bot: false
            seat: {team: blue, role: operative}
            wins: 0
            in_chat: false
            seen_at: null
          requests: []
          host_bid: null
          locked: false
          waiting_for: [p2]
          deadline: '2027-01-09T10:12:00Z'
          paused: null
          abandon_after: '2027-01-09T11:12:00Z'
          expires: '2028-01-09T10:09:51Z'
          rematch: false
          table:
            mode: teams
            cards:
            - {word: TRUMPET, identity: null}
            - {word: TOWER, identity: null}
            - {word: SOUP, identity: null}
            - {word: GREENHOUSE, identity: null}
            - {word: GOLD, identity: null}
            - {word: FLEA, identity: null}
            - {word: COIN, identity: null}
            - {word: ACORN, identity: null}
            - {word: SHELF, identity: null}
            - {word: WIG, identity: null}
            - {word: MENU, identity: null}
            - {word: CLOWN, identity: null}
            - {word: SQUIRREL, identity: null}
            - {word: ELBOW, identity: null}
            - {word: CIRCUS, identity: null}
            - {word: ZOO, identity: null}
            - {word: MIRROR, identity: null}
            - {word: BASKET, identity: null}
            - {word: SLEEVE, identity: null}
            - {word: SILVER, identity: null}
            - {word: STAGE, identity: null}
            - {word: PLANE, identity: null}
            - {word: BULL, identity: null}
            - {word: HEEL, identity: null}
            - {word: BIRTHDAY, identity: null}
            teams:
              red:
                spymaster: p1
                operatives: [p3]
                left: 8
              blue:
                spymaster: p2
                operatives: [p4]
                left: 9
            turn: blue
            phase: clue
            clue: null
            clues: []
            suggestions: {}
          outcome: null
          verdict: null
          reveal:
            key: [blue, red, red, red, red, blue, bystander, blue, blue, bystander, assassin, blue, red, red, blue, bystander,
              blue, bystander, blue, red, bystander, red, bystander, bystander, blue]
          you: null
          secret: null
          legal_actions: []
    FullOptions:
      description: One shape for each game.
      oneOf:
      - $ref: '#/components/schemas/CodenamesFullOptions'
      - $ref: '#/components/schemas/TimeBombFullOptions'
      - $ref: '#/components/schemas/CodenamesDuetFullOptions'
      - $ref: '#/components/schemas/WordWolfFullOptions'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesFullOptions'
          timebomb: '#/components/schemas/TimeBombFullOptions'
          duet: '#/components/schemas/CodenamesDuetFullOptions'
          wordwolf: '#/components/schemas/WordWolfFullOptions'
      examples:
      - game: timebomb
        options: {turn_seconds: 60, spy: false}
    GameList:
      type: object
      required: [games]
      properties:
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
      examples:
      - games:
        - id: timebomb
          title: Time Bomb
          pitch:
            en: Cut each other's wires to defuse the bomb. Some of you want it to go off.
            ja: おたがいの導線を切って爆弾を解除。ただし、爆発させたい人がまぎれています。
          min_players: 2
          max_players: 8
          computers: true
          latecomers: false
          moves: [cut]
          talk: [roles_dealt, wires_dealt, claimed, said]
          rules:
            en: ['Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when BOOM is.',
              'There is one Defuse for each seat, and just one BOOM. All the other wires are Silence, which does nothing.',
              'You know which wires you hold, but not where they lie. Claim what is still face down, or lie.', 'Whoever has
                the nipper cuts a wire of somebody else, who then takes the nipper.', 'After as many cuts as there are seats,
                the other wires are shuffled and dealt again. Look again, and claim again.', 'If four rounds end with the
                bomb still ticking, the Bombers win.', 'Role cards that are left over stay unseen, so you may not know how
                many Bombers there are.', 'With two players, Ota-san takes a third seat and cuts at random.']
            ja: [役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。, 「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。, 自分の導線は、中身はわかっても並び順はわかりません。まだ切られていない導線の中身を宣言しましょう。ウソでもかまいません。,
              ニッパーを持つ人が、ほかの人の導線を1枚切ります。次は、切られた人の番です。, 席の数だけ切ったら、残りをまぜて配り直します。新しい導線を見て、もう一度宣言しましょう。, 4ラウンドで解除できなければ、ボマー団の勝ちです。,
              余った役職カードは最後まで伏せたままです。ボマー団が何人いるか、わからないこともあります。, 2人のときは「オオタさん」が3つめの席に入り、ランダムに切ります。]
          rulebook:
          - text:
              en: Your role is secret. The Time Police win when every Defuse wire is cut, and the Bombers when BOOM is.
              ja: 役職はひみつです。「解除」をすべて切ればタイムポリスの勝ち、「BOOM」を切ればボマー団の勝ちです。
            when: {}
          - text:
              en: There is one Defuse for each seat, and just one BOOM. All the other wires are Silence, which does nothing.
              ja: 「解除」は席の数と同じ枚数、「BOOM」は1枚だけ。残りは、切っても何も起きない「し～ん」です。
            when: {}
          - text:
              en: You know which wires you hold, but not where they lie. Claim what is still face down, or lie.
              ja: 自分の導線は、中身はわかっても並び順はわかりません。まだ切られていない導線の中身を宣言しましょう。ウソでもかまいません。
            when: {}
          - text:
              en: Whoever has the nipper cuts a wire of somebody else, who then takes the nipper.
              ja: ニッパーを持つ人が、ほかの人の導線を1枚切ります。次は、切られた人の番です。
            when: {}
          - text:
              en: After as many cuts as there are seats, the other wires are shuffled and dealt again. Look again, and claim
                again.
              ja: 席の数だけ切ったら、残りをまぜて配り直します。新しい導線を見て、もう一度宣言しましょう。
            when: {}
          - text:
              en: If four rounds end with the bomb still ticking, the Bombers win.
              ja: 4ラウンドで解除できなければ、ボマー団の勝ちです。
            when:
              spy: [false]
          - text:
              en: If four rounds end with the bomb still ticking, the Spy wins alone. The Bombers win that way only if nobody
                is the Spy.
              ja: 4ラウンドで決着しなければ、スパイのひとり勝ちです。スパイがだれにも配られていないときだけ、ボマー団の勝ちになります。
            when:
              spy: [true]
          - text:
              en: Role cards that are left over stay unseen, so you may not know how many Bombers there are.
              ja: 余った役職カードは最後まで伏せたままです。ボマー団が何人いるか、わからないこともあります。
            when: {}
          - text:
              en: With two players, Ota-san takes a third seat and cuts at random.
              ja: 2人のときは「オオタさん」が3つめの席に入り、ランダムに切ります。
            when:
              players: [1, 2]
          briefings:
          - role: {en: Time Police, ja: タイムポリス}
            wins: {en: Every Defuse wire is cut., ja: 「解除」がすべて切られる。}
            loses: {en: 'BOOM is cut, or four rounds run out.', ja: 「BOOM」が切られるか、4ラウンドが終わる。}
            first:
              en: Claim how many Defuse wires you hold. On your turn, cut a wire of somebody you believe.
              ja: 手札の「解除」の枚数を宣言します。自分の番では、信じられる人の導線を切りましょう。
            when:
              role: [police]
          - role: {en: Bomber, ja: ボマー団}
            wins: {en: 'BOOM is cut, or four rounds run out.', ja: 「BOOM」が切られるか、4ラウンドが終わる。}
            loses: {en: Every Defuse wire is cut., ja: 「解除」がすべて切られる。}
            first:
              en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
              ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
            when:
              role: [bomber]
              spy: [false]
          - role: {en: Bomber, ja: ボマー団}
            wins:
              en: BOOM is cut. Running out the four rounds wins only if nobody is the Spy.
              ja: 「BOOM」が切られる。4ラウンドが終わって勝てるのは、スパイがいないときだけ。
            loses: {en: 'Every Defuse wire is cut, or the Spy wins.', ja: 「解除」がすべて切られるか、スパイが勝つ。}
            first:
              en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
              ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
            when:
              role: [bomber]
          - role: {en: Spy, ja: スパイ}
            wins: {en: Four rounds run out. You then win alone., ja: 決着しないまま4ラウンドが終わる（ひとり勝ち）。}
            loses: {en: 'BOOM is cut, or every Defuse wire is.', ja: 「BOOM」が切られるか、「解除」がすべて切られる。}
            first:
              en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
              ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
            when:
              role: [spy]
          phrases:
          - {en: Trust me!, ja: 信じて！}
          - {en: Suspicious…, ja: あやしい}
          - {en: Cut mine!, ja: こっちを切って！}
          - {en: Don't cut mine!, ja: こっちは切らないで！}
          options_schema:
            additionalProperties: false
            properties:
              turn_seconds:
                anyOf:
                - {maximum: 604800, minimum: 10, type: integer}
                - {type: 'null'}
                default: null
                title: Clock
                description: Seconds for a turn. After that, any player may move the match on.
                x-in-play: true
                x-clock: true
              spy:
                default: false
                title: Add the Spy
                type: boolean
                description: Wins alone if four rounds run out. Needs four players.
            title: TimeBombOptionsInput
            type: object
        - id: wordwolf
          title: Word Wolf
          pitch:
            en: One of you has a slightly different word, and does not know it. Talk, and find out who.
            ja: ひとりだけ、少し違うお題の人がいます。本人も知りません。おしゃべりで見つけ出そう。
          min_players: 3
          max_players: 12
          computers: false
          latecomers: false
          moves: [vote, answer]
          talk: [words_dealt, voted, runoff_began, comeback_began, answered, said]
          rules:
            en: ['Everybody is given a word. Most have the same one, but the wolves have another that is much like it.', 'Nobody
                is told which they are. Talk about your word without saying it, and work out who differs. It may be you!',
              'Vote in secret for somebody else, at any time. You may change your vote until everybody has voted.', 'Whoever
                has the most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the wolves
                win.', 'An accused wolf has one try at the citizens'' word. If it is right, the wolves win after all. If not,
                the citizens win.']
            ja: [全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。, 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！,
              話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。, いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。,
              追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。]
          rulebook:
          - text:
              en: Everybody is given a word. Most have the same one, but the wolves have another that is much like it.
              ja: 全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。
            when: {}
          - text:
              en: Nobody is told which they are. Talk about your word without saying it, and work out who differs. It may
                be you!
              ja: 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！
            when: {}
          - text:
              en: Vote in secret for somebody else, at any time. You may change your vote until everybody has voted.
              ja: 話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。
            when: {}
          - text:
              en: Whoever has the most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the
                wolves win.
              ja: いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。
            when: {}
          - text:
              en: An accused wolf has one try at the citizens' word. If it is right, the wolves win after all. If not, the
                citizens win.
              ja: 追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。
            when: {}
          briefings:
          - role: {en: 'Citizen or wolf? Not even you know', ja: 市民かウルフか、自分にもわかりません}
            wins:
              en: As a citizen, a wolf gets the most votes. As a wolf, you escape, or are caught and name the citizens' word.
              ja: 市民なら、ウルフを最多票にする。ウルフなら、逃げきるか、見つかっても市民のお題を当てる。
            loses:
              en: As a citizen, the wolves escape or name your word. As a wolf, you are caught and miss it.
              ja: 市民なら、ウルフに逃げられるか、お題を当てられる。ウルフなら、見つかって、お題も当てられない。
            first:
              en: Talk about your word without saying it. Then vote for whoever seems to have another.
              ja: お題そのものは言わずに話し合い、お題が違いそうな人に投票しましょう。
            when: {}
          phrases:
          - {en: Same here!, ja: わかる！}
          - {en: 'Wait, what?', ja: えっ？}
          - {en: Suspicious…, ja: あやしい}
          options_schema:
            additionalProperties: false
            properties:
              language:
                default: ja
                enum: [ja, en]
                title: Words
                type: string
                description: The language of the words.
                x-labels: {ja: Japanese, en: English}
              wolves:
                default: 1
                maximum: 5
                minimum: 1
                title: Wolves
                type: integer
                description: There must be more citizens than wolves.
              talk_seconds:
                anyOf:
                - {maximum: 1800, minimum: 30, type: integer}
                - {type: 'null'}
                default: 180
                title: Time to talk
                description: Seconds for the talk. After that, any player may close the ballot. A run-off and a comeback have
                  60.
                x-in-play: true
                x-clock: true
            title: WordWolfOptionsInput
            type: object
    GameNotInstalledProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: game_not_installed
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Game not installed
        code: game_not_installed
        detail: This match needs the game “forehead”, which is no longer installed on this server. It opens again once the
          game is back.
    GameSummary:
      type: object
      required: [id, title, pitch, min_players, max_players, computers, latecomers, moves, talk, rules, rulebook, briefings,
        phrases, options_schema]
      properties:
        id: {type: string}
        title: {description: 'The title, in the language of `Accept-Language`.', type: string}
        pitch:
          $ref: '#/components/schemas/Bilingual'
        min_players: {type: integer}
        max_players: {type: integer}
        computers: {description: Whether computers play it., type: boolean}
        latecomers:
          description: Whether the host can admit a latecomer during play. Otherwise latecomers wait for the next match.
          type: boolean
        moves:
          description: The types of the game's actions that may end the step. Its other actions are talk.
          type: array
          items: {type: string}
        talk:
          description: A commit is only talk if all of its events have these types. None of them ends the step by itself.
          type: array
          items: {type: string}
        rules:
          description: The rules in short paragraphs, for the default options.
          $ref: '#/components/schemas/RulesText'
        rulebook:
          description: The paragraphs for all options.
          type: array
          items:
            $ref: '#/components/schemas/RulesParagraph'
        briefings:
          description: A player's own is the first that holds for them. A game may have none.
          type: array
          items:
            $ref: '#/components/schemas/ShownBriefing'
        phrases:
          description: A few lines that fit the game, to `say` with one tap.
          type: array
          items:
            $ref: '#/components/schemas/Bilingual'
        options_schema:
          description: |-
            A JSON Schema of the game's options. Each has a `title` and a `description`, and a choice has `x-labels` for its
            values, in the language of `Accept-Language`. `x-in-play` marks those that may change after the start,
            and `x-clock` the one that sets the clock.
          type: object
          additionalProperties: true
      examples:
      - id: wordwolf
        title: Word Wolf
        pitch:
          en: One of you has a slightly different word, and does not know it. Talk, and find out who.
          ja: ひとりだけ、少し違うお題の人がいます。本人も知りません。おしゃべりで見つけ出そう。
        min_players: 3
        max_players: 12
        computers: false
        latecomers: false
        moves: [vote, answer]
        talk: [words_dealt, voted, runoff_began, comeback_began, answered, said]
        rules:
          en: ['Everybody is given a word. Most have the same one, but the wolves have another that is much like it.', 'Nobody
              is told which they are. Talk about your word without saying it, and work out who differs. It may be you!', 'Vote
              in secret for somebody else, at any time. You may change your vote until everybody has voted.', 'Whoever has
              the most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the wolves win.',
            'An accused wolf has one try at the citizens'' word. If it is right, the wolves win after all. If not, the citizens
              win.']
          ja: [全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。, 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！,
            話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。, いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。,
            追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。]
        rulebook:
        - text:
            en: Everybody is given a word. Most have the same one, but the wolves have another that is much like it.
            ja: 全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。
          when: {}
        - text:
            en: Nobody is told which they are. Talk about your word without saying it, and work out who differs. It may be
              you!
            ja: 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！
          when: {}
        - text:
            en: Vote in secret for somebody else, at any time. You may change your vote until everybody has voted.
            ja: 話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。
          when: {}
        - text:
            en: Whoever has the most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the
              wolves win.
            ja: いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。
          when: {}
        - text:
            en: An accused wolf has one try at the citizens' word. If it is right, the wolves win after all. If not, the citizens
              win.
            ja: 追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。
          when: {}
        briefings:
        - role: {en: 'Citizen or wolf? Not even you know', ja: 市民かウルフか、自分にもわかりません}
          wins:
            en: As a citizen, a wolf gets the most votes. As a wolf, you escape, or are caught and name the citizens' word.
            ja: 市民なら、ウルフを最多票にする。ウルフなら、逃げきるか、見つかっても市民のお題を当てる。
          loses:
            en: As a citizen, the wolves escape or name your word. As a wolf, you are caught and miss it.
            ja: 市民なら、ウルフに逃げられるか、お題を当てられる。ウルフなら、見つかって、お題も当てられない。
          first:
            en: Talk about your word without saying it. Then vote for whoever seems to have another.
            ja: お題そのものは言わずに話し合い、お題が違いそうな人に投票しましょう。
          when: {}
        phrases:
        - {en: Same here!, ja: わかる！}
        - {en: 'Wait, what?', ja: えっ？}
        - {en: Suspicious…, ja: あやしい}
        options_schema:
          additionalProperties: false
          properties:
            language:
              default: ja
              enum: [ja, en]
              title: Words
              type: string
              description: The language of the words.
              x-labels: {ja: Japanese, en: English}
            wolves:
              default: 1
              maximum: 5
              minimum: 1
              title: Wolves
              type: integer
              description: There must be more citizens than wolves.
            talk_seconds:
              anyOf:
              - {maximum: 1800, minimum: 30, type: integer}
              - {type: 'null'}
              default: 180
              title: Time to talk
              description: Seconds for the talk. After that, any player may close the ballot. A run-off and a comeback have
                60.
              x-in-play: true
              x-clock: true
          title: WordWolfOptionsInput
          type: object
    Grid:
      type: object
      required: [rows, type]
      properties:
        rows:
          type: array
          items:
            $ref: '#/components/schemas/Row'
        private: {description: Only this reader may see it. Keep it covered until they ask., type: boolean}
        type: {const: grid, type: string}
      examples:
      - rows:
        - tiles:
          - {label: tag, tone: sand, caption: '', faded: false}
          label: Your word
        private: true
        type: grid
    GuessAction:
      description: Guesses a card. Give its number as `card`, or leave that out and give its `word`.
      type: object
      required: [type]
      properties:
        type: {const: guess, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        card:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 25}
          - {type: 'null'}
        word:
          anyOf:
          - {type: string, minLength: 1, description: At most 32 characters once trimmed.}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: guess, card: 2, step: 6}
    GuessOffer:
      description: Guesses a card. Give its number as `card`, or leave that out and give its `word`.
      type: object
      required: [type, step]
      properties:
        type: {const: guess, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        card: {type: integer, minimum: 0, exclusiveMaximum: 25}
        word: {type: string, minLength: 1, description: At most 32 characters once trimmed.}
      examples:
      - {type: guess, card: 0, step: 4}
    GuessingStoppedEvent:
      description: A guesser passed.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: guessing_stopped}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: guessing_stopped
        text: {en: Aki passed., ja: Akiさんがパスしました。}
        by: p1
    Hand:
      description: Counts of face-down wires. Nobody knows where their own lie.
      type: object
      required: [defuse, boom, silence]
      properties:
        defuse: {type: integer}
        boom: {type: integer}
        silence: {type: integer}
      examples:
      - {defuse: 0, boom: 0, silence: 5}
    Health:
      type: object
      required: [status]
      properties:
        status: {const: ok, type: string}
      examples:
      - {status: ok}
    HereAction:
      description: Renews your `seen_at`, and makes you the host if the host's seat is stale. Never listed in `legal_actions`.
      type: object
      required: [type]
      properties:
        type: {const: here, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: here}
    HostBidEvent:
      description: A player asked to be the host, and may take the role from `after`.
      type: object
      required: [type, player, after, text]
      properties:
        type: {type: string, const: host_bid}
        player: {type: string}
        after: {type: string, format: date-time}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: host_bid
        text: {en: Dan asked to be the host., ja: Danさんがホストに立候補しました。}
        player: p4
        after: '2027-01-09T10:02:57Z'
    HostChangedEvent:
      description: Another person became the host.
      type: object
      required: [type, player, text]
      properties:
        type: {type: string, const: host_changed}
        player: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: host_changed
        text: {en: Emi is now the host., ja: Emiさんがホストになりました。}
        player: p4
    HostKeptEvent:
      description: The host turned down a bid.
      type: object
      required: [type, player, text]
      properties:
        type: {type: string, const: host_kept}
        player: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: host_kept
        text: {en: Aki stays the host., ja: Akiさんがホストを続けます。}
        player: p1
    HostOnlyProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 403}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: host_only}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - {status: 403, title: Host only, code: host_only, detail: Only the host may do that.}
    IdempotencyKeyReusedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 422}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: idempotency_key_reused
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 422
        title: Idempotency key reused
        code: idempotency_key_reused
        detail: This Idempotency-Key was used for another request. Use a fresh one for each command.
    IllegalMoveProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: illegal_move}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Illegal move
        code: illegal_move
        detail: You cannot kick yourself. Leave instead.
    InternalErrorProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 500}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: internal_error}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 500
        title: Internal error
        code: internal_error
        detail: Something went wrong on the server.
    InvalidClueProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail, rule]
      properties:
        status: {type: integer, const: 422}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: invalid_clue}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
        rule: {description: 'The rule that the clue breaks, if the code is `invalid_clue`.', type: string}
      examples:
      - status: 422
        title: Invalid clue
        code: invalid_clue
        detail: A clue cannot be a word on the board. “TREASURE” is still showing.
        rule: board_word
    InvalidRequestProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail, errors]
      properties:
        status: {type: integer, const: 422}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: invalid_request
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
        errors:
          description: The faulty fields, if the code is `invalid_request`.
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
      examples:
      - status: 422
        title: Invalid request
        code: invalid_request
        detail: 'name: This field is required.'
        errors:
        - {field: name, message: This field is required.}
        - {field: nmae, message: There is no such field. Check its spelling.}
    JoinedEvent:
      description: 'A player took a new seat: in the lobby, or in play by `request`.'
      type: object
      required: [type, player, name, request, computer, bot, text]
      properties:
        type: {type: string, const: joined}
        player: {type: string}
        name: {type: string}
        request:
          description: The request of a latecomer who was admitted.
          anyOf:
          - {type: string}
          - {type: 'null'}
        computer: {type: boolean}
        bot: {type: boolean}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: joined
        text: {en: Emi joined., ja: Emiさんが参加しました。}
        player: p5
        name: Emi
        request: r1
        computer: false
        bot: false
    JudgedClaim:
      type: object
      required: [version, round, player, name, defuse, boom, truthful, corrected, held]
      properties:
        version: {type: integer}
        round: {type: integer}
        player: {type: string}
        name: {description: The name of whoever held the seat then., type: string}
        defuse: {type: integer}
        boom: {type: boolean}
        truthful: {type: boolean}
        corrected:
          description: It was untrue, but its teller claimed the truth before the next cut. It is not counted as a lie.
          type: boolean
        held:
          description: What really lay face down then.
          $ref: '#/components/schemas/Hand'
      examples:
      - version: 11
        round: 1
        player: p1
        name: Aki
        defuse: 1
        boom: false
        truthful: false
        corrected: false
        held: {defuse: 0, boom: 0, silence: 4}
    KeepHostAction:
      description: The host turns down a bid.
      type: object
      required: [type]
      properties:
        type: {const: keep_host, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: keep_host}
    KeepHostOffer:
      description: The host turns down a bid.
      type: object
      required: [type, step]
      properties:
        type: {const: keep_host, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
    KeyDoneEvent:
      description: The nine agents of this side's key are all found.
      type: object
      required: [type, side, text]
      properties:
        type: {type: string, const: key_done}
        side:
          enum: [a, b]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: key_done
        text: {en: The agents of Side B's key are all found., ja: Bサイドのキーのエージェントは全員見つかりました。}
        side: b
    KickAction:
      description: The host removes a player from the lobby.
      type: object
      required: [type, player]
      properties:
        type: {const: kick, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        player: {type: string}
      additionalProperties: false
      examples:
      - {type: kick, player: p4}
    KickOffer:
      description: The host removes a player from the lobby.
      type: object
      required: [type, player, step]
      properties:
        type: {const: kick, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        player: {type: string}
      examples:
      - {type: kick, player: p2, step: 0}
    LeaveAction:
      description: Leaves the lobby. The answer is the spectator's view, and the token ends.
      type: object
      required: [type]
      properties:
        type: {const: leave, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: leave}
    LeaveOffer:
      description: Leaves the lobby. The answer is the spectator's view, and the token ends.
      type: object
      required: [type, step]
      properties:
        type: {const: leave, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: leave, step: 0}
    LeftEvent:
      description: A player left the lobby, or was kicked from it.
      type: object
      required: [type, player, kicked, displaced, text]
      properties:
        type: {type: string, const: left}
        player: {type: string}
        kicked: {type: boolean}
        displaced:
          description: Whether the seat was a computer's or a stale one, which made way for a person.
          type: boolean
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: left
        text: {en: Aki left., ja: Akiさんが退出しました。}
        player: p1
        kicked: false
        displaced: false
    LimitReachedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: limit_reached}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Limit reached
        code: limit_reached
        detail: 3 requests for that seat are open already. Its holder or the host can decline some.
    Lineup:
      type: object
      required: [spymaster, operatives]
      properties:
        spymaster:
          anyOf:
          - {type: string}
          - {type: 'null'}
        operatives:
          type: array
          items: {type: string}
      examples:
      - spymaster: p3
        operatives: [p4]
    ListColumn:
      type: object
      required: [number, name, sample]
      properties:
        number: {type: integer}
        name:
          anyOf:
          - {type: string}
          - {type: 'null'}
        sample:
          type: array
          items: {type: string}
      examples:
      - number: 3
        name: note
        sample: [red]
    ListPreview:
      type: object
      required: [words, faults, strays, dropped, dropped_count, columns, column, groups, group, text]
      properties:
        words:
          description: The words, ready to send as `words` or `extra_words`. While there are `faults`, some may be missing.
          type: array
          items:
            $ref: '#/components/schemas/ListedWord'
        faults:
          description: 'Why a match would refuse the list: a message for each bad row, up to 20.'
          type: array
          items: {type: string}
        strays:
          description: The first 100 of `words` that look like a slip. A match takes them as they are.
          type: array
          items:
            $ref: '#/components/schemas/StrayWord'
        dropped:
          description: Up to 100 of the rows that gave no new word.
          type: array
          items:
            $ref: '#/components/schemas/DroppedRow'
        dropped_count: {type: integer}
        columns:
          description: The columns to choose from, if there is a choice.
          type: array
          items:
            $ref: '#/components/schemas/ListColumn'
        column:
          description: The `number` of the column that the words came from, `all`, or `null` if one has to be chosen.
          anyOf:
          - {type: integer}
          - {type: string}
          - {type: 'null'}
        groups:
          description: The groups of records to choose from, if there is a choice. Their fields are the `columns`.
          type: array
          items:
            $ref: '#/components/schemas/ListColumn'
        group:
          description: The group that the words came from. It takes the same values as `column`.
          anyOf:
          - {type: integer}
          - {type: string}
          - {type: 'null'}
        text:
          description: The `file` as it was decoded.
          anyOf:
          - {type: string}
          - {type: 'null'}
      examples:
      - words:
        - {word: fox}
        - {word: -owl}
        faults: []
        strays:
        - word: -owl
          doubt: mark
          meant: [owl]
        dropped:
        - {number: 1, text: 'id,word,note', why: heading}
        - {number: 4, text: Fox, why: repeat}
        dropped_count: 2
        columns:
        - number: 1
          name: id
          sample: ['1', '2', '3']
        - number: 2
          name: word
          sample: [fox, -owl, Fox]
        - number: 3
          name: note
          sample: [red]
        column: 2
        groups: []
        group: null
        text: null
    ListedWord:
      type: object
      required: [word]
      properties:
        word: {type: string}
        readings:
          type: array
          items: {type: string}
        parts:
          type: array
          items: {type: string}
        forbidden:
          type: array
          items: {type: string}
      examples:
      - {word: fox}
    LockAction:
      description: The host bars joining, here and in the follow-ups, to all but the players of the match before.
      type: object
      required: [type]
      properties:
        type: {const: lock, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: lock}
    LockOffer:
      description: The host bars joining, here and in the follow-ups, to all but the players of the match before.
      type: object
      required: [type, step]
      properties:
        type: {const: lock, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: lock, step: 0}
    LockedEvent:
      description: The host locked the match.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: locked}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: locked
        text: {en: Aki locked the table., ja: Akiさんが参加をロックしました。}
        by: p1
    LockedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 403}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: locked}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 403
        title: Locked
        code: locked
        detail: The host has locked this table. Ask for a seat, and the host will answer.
    MakeHostAction:
      description: The host gives the role to another person.
      type: object
      required: [type, player]
      properties:
        type: {const: make_host, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        player: {type: string}
      additionalProperties: false
      examples:
      - {type: make_host, player: p4}
    MakeHostOffer:
      description: The host gives the role to another person.
      type: object
      required: [type, player, step]
      properties:
        type: {const: make_host, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        player: {type: string}
      examples:
      - {type: make_host, player: p2, step: 0}
    MalformedJsonProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 400}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: malformed_json}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 400
        title: Malformed JSON
        code: malformed_json
        detail: 'The body is not JSON: see line 1, column 10.'
    MalformedRequestProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 400}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: malformed_request
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 400
        title: Malformed request
        code: malformed_request
        detail: This is not valid HTTP. Percent-encode the address, and keep the headers under 64 KB.
    MatchFullProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: match_full}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Match full
        code: match_full
        detail: Time Bomb has room for 8 players.
    MatchNotFoundProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 404}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: match_not_found
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 404
        title: Match not found
        code: match_not_found
        detail: There is no such match. Check the code; the match may also have expired or been erased.
    MatchNotOverProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 403}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: match_not_over}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 403
        title: Match not over
        code: match_not_over
        detail: The replay and the analysis open once the match is over.
    MethodNotAllowedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 405}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: method_not_allowed
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 405
        title: Method not allowed
        code: method_not_allowed
        detail: This path takes GET, HEAD, OPTIONS.
    NameTakenProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: name_taken}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Name taken
        code: name_taken
        detail: A player is already called “Aki”. Choose another name.
    NewMatch:
      description: One shape for each game.
      oneOf:
      - $ref: '#/components/schemas/CodenamesNewMatch'
      - $ref: '#/components/schemas/TimeBombNewMatch'
      - $ref: '#/components/schemas/CodenamesDuetNewMatch'
      - $ref: '#/components/schemas/WordWolfNewMatch'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesNewMatch'
          timebomb: '#/components/schemas/TimeBombNewMatch'
          duet: '#/components/schemas/CodenamesDuetNewMatch'
          wordwolf: '#/components/schemas/WordWolfNewMatch'
      examples:
      - game: duet
        name: Aki
        options: {turn_seconds: 120}
    NewPlayer:
      type: object
      required: [name]
      properties:
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
      additionalProperties: false
      examples:
      - {name: Ben}
    NewRequest:
      type: object
      required: [name]
      properties:
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        replaces:
          description: The seat to take over, with its secrets. If it is left out, this asks for a new seat in a match under
            way.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {name: Finn, replaces: p2}
    NewRoomPlayer:
      type: object
      required: [name]
      properties:
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        abandon:
          description: |-
            Aborts a match in play and opens the next, once no seated person has acted for an hour and any `deadline` is an
            hour past. By default `false`.
          type: boolean
      additionalProperties: false
      examples:
      - {name: Ben}
    NotEnoughPlayersProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: not_enough_players
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Not enough players
        code: not_enough_players
        detail: Codenames needs 2 players or more.
    NotFoundProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 404}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: not_found}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 404
        title: Not found
        code: not_found
        detail: There is nothing at this path. /docs lists the routes.
    NotSeatedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 403}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: not_seated}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 403
        title: Not seated
        code: not_seated
        detail: You do not have a seat yet. Wait until your request is admitted.
    NotYourTurnProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: not_your_turn}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Not your turn
        code: not_your_turn
        detail: The match is waiting for the spymaster whose turn it is.
    NotedWord:
      description: A word with notes for the referee. A word that is in a pack also takes the pack's notes.
      type: object
      required: [word]
      properties:
        word: {type: string}
        readings:
          description: How it is read. Refused as `reading`. By default `[]`.
          type: array
          items: {type: string}
        parts:
          description: The words that it is made of. Refused as `part_of_word`. By default `[]`.
          type: array
          items: {type: string}
        forbidden:
          description: Any other clue to refuse, such as a translation. It is refused as `translation`. By default `[]`.
          type: array
          items: {type: string}
      additionalProperties: false
    NudgeAction:
      description: Tells a waiting computer to go on. One waits to leave people time, or after a long run of moves.
      type: object
      required: [type]
      properties:
        type: {const: nudge, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: nudge}
    NudgeOffer:
      description: Tells a waiting computer to go on. One waits to leave people time, or after a long run of moves.
      type: object
      required: [type, step]
      properties:
        type: {const: nudge, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: nudge, step: 1}
    NudgedEvent:
      description: A person told a waiting computer to go on.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: nudged}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: nudged
        text: {en: Aki told the computer to go on., ja: Akiさんがコンピュータに続きを促しました。}
        by: p1
    OpenBid:
      type: object
      required: [player, after, lapses]
      properties:
        player: {type: string}
        after:
          description: From then, and for five minutes, that player's next `take_host` makes them the host.
          type: string
          format: date-time
        lapses: {description: The end of those five minutes., type: string, format: date-time}
      examples:
      - {player: p4, after: '2027-01-09T10:02:57Z', lapses: '2027-01-09T10:07:57Z'}
    OpenRequest:
      type: object
      required: [id, name, replaces, admit_after, anybody_may_admit_after, self_admit_after, computer, bot, by]
      properties:
        id: {type: string}
        name: {type: string}
        replaces:
          description: The seat that is asked for, or `null` for a latecomer.
          anyOf:
          - {type: string}
          - {type: 'null'}
        admit_after:
          description: Until then only the seat's own holder may admit it.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        anybody_may_admit_after:
          description: From then any seated person may admit it, in play. `null` once the holder has acted, or while the clock
            is paused.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        self_admit_after:
          description: From then the requester may admit itself. `null` while somebody else has to.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        computer: {type: boolean}
        bot: {type: boolean}
        by:
          description: The player who asked for a computer.
          anyOf:
          - {type: string}
          - {type: 'null'}
      examples:
      - id: r1
        name: Finn
        replaces: p2
        admit_after: '2027-01-09T10:02:42Z'
        anybody_may_admit_after: null
        self_admit_after: '2027-01-09T10:02:42Z'
        computer: false
        bot: false
        by: null
    OpenedEvent:
      description: 'The lobby opened: with its creator, or in a rematch with the whole group.'
      oneOf:
      - $ref: '#/components/schemas/CodenamesOpenedEvent'
      - $ref: '#/components/schemas/TimeBombOpenedEvent'
      - $ref: '#/components/schemas/CodenamesDuetOpenedEvent'
      - $ref: '#/components/schemas/WordWolfOpenedEvent'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesOpenedEvent'
          timebomb: '#/components/schemas/TimeBombOpenedEvent'
          duet: '#/components/schemas/CodenamesDuetOpenedEvent'
          wordwolf: '#/components/schemas/WordWolfOpenedEvent'
      type: object
      required: [type]
      properties:
        type: {type: string, const: opened}
      examples:
      - type: opened
        text: {en: Aki opened a match of Time Bomb., ja: Akiさんがタイムボムの募集を始めました。}
        game: timebomb
        options: {turn_seconds: 120, spy: false}
        host: p1
        players:
        - {id: p1, name: Aki, computer: false, bot: false}
        left_out: []
    OperativeJoinedEvent:
      description: A latecomer became an operative of these teams.
      type: object
      required: [type, player, teams, text]
      properties:
        type: {type: string, const: operative_joined}
        player: {type: string}
        teams:
          type: array
          items:
            enum: [red, blue]
            type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: operative_joined
        text: {en: Emi guesses for Red., ja: Emiさんは赤チームの諜報員です。}
        player: p5
        teams: [red]
    PassAction:
      description: Ends the turn, after at least one guess.
      type: object
      required: [type]
      properties:
        type: {const: pass, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: pass, step: 9}
    PassOffer:
      description: Ends the turn, after at least one guess.
      type: object
      required: [type, step]
      properties:
        type: {const: pass, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: pass, step: 9}
    PassphraseRequiredProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 403}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: passphrase_required
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 403
        title: Passphrase required
        code: passphrase_required
        detail: This server needs a passphrase to open a match. Ask whoever runs it.
    PastClue:
      type: object
      required: [team, word, count, guesses, ruling]
      properties:
        team:
          enum: [red, blue]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        guesses:
          type: array
          items: {type: integer}
        ruling:
          anyOf:
          - enum: [stood, conceded, penalised]
            type: string
          - {type: 'null'}
      examples:
      - team: red
        word: journey
        count: 1
        guesses: [8]
        ruling: stood
    PastCut:
      type: object
      required: [round, by, target, card, wire]
      properties:
        round: {type: integer}
        by: {type: string}
        target: {type: string}
        card: {type: integer}
        wire:
          enum: [defuse, boom, silence]
          type: string
      examples:
      - {round: 2, by: p3, target: p1, card: 3, wire: boom}
    PastMatch:
      type: object
      required: [match_id, game, ended_at, players, winners]
      properties:
        match_id: {type: string}
        game: {type: string}
        ended_at: {type: string, format: date-time}
        players:
          description: The players' names. `winners` has names too.
          type: array
          items: {type: string}
        winners:
          type: array
          items: {type: string}
      examples:
      - match_id: 0WEJGEN6W7YF
        game: codenames
        ended_at: '2027-01-09T11:30:45Z'
        players: [Aki, Ben]
        winners: []
    PauseAction:
      description: The host stops the clock, which keeps the time that is left.
      type: object
      required: [type]
      properties:
        type: {const: pause, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: pause}
    PauseOffer:
      description: The host stops the clock, which keeps the time that is left.
      type: object
      required: [type, step]
      properties:
        type: {const: pause, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: pause, step: 1}
    PlayerSeenEvent:
      description: A player said that they are still in the lobby.
      type: object
      required: [type, player, text]
      properties:
        type: {type: string, const: player_seen}
        player: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: player_seen
        text: {en: Ben is here., ja: Benさんが来ています。}
        player: p2
    Problem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      oneOf:
      - $ref: '#/components/schemas/MalformedJsonProblem'
      - $ref: '#/components/schemas/MalformedRequestProblem'
      - $ref: '#/components/schemas/TokenMissingProblem'
      - $ref: '#/components/schemas/TokenInvalidProblem'
      - $ref: '#/components/schemas/TokenRevokedProblem'
      - $ref: '#/components/schemas/SignatureInvalidProblem'
      - $ref: '#/components/schemas/HostOnlyProblem'
      - $ref: '#/components/schemas/MatchNotOverProblem'
      - $ref: '#/components/schemas/NotSeatedProblem'
      - $ref: '#/components/schemas/PassphraseRequiredProblem'
      - $ref: '#/components/schemas/LockedProblem'
      - $ref: '#/components/schemas/MatchNotFoundProblem'
      - $ref: '#/components/schemas/RoomNotFoundProblem'
      - $ref: '#/components/schemas/NotFoundProblem'
      - $ref: '#/components/schemas/MethodNotAllowedProblem'
      - $ref: '#/components/schemas/StaleStepProblem'
      - $ref: '#/components/schemas/WrongPhaseProblem'
      - $ref: '#/components/schemas/NotYourTurnProblem'
      - $ref: '#/components/schemas/IllegalMoveProblem'
      - $ref: '#/components/schemas/TooSoonProblem'
      - $ref: '#/components/schemas/MatchFullProblem'
      - $ref: '#/components/schemas/NameTakenProblem'
      - $ref: '#/components/schemas/NotEnoughPlayersProblem'
      - $ref: '#/components/schemas/LimitReachedProblem'
      - $ref: '#/components/schemas/GameNotInstalledProblem'
      - $ref: '#/components/schemas/BodyTooLargeProblem'
      - $ref: '#/components/schemas/InvalidRequestProblem'
      - $ref: '#/components/schemas/InvalidClueProblem'
      - $ref: '#/components/schemas/IdempotencyKeyReusedProblem'
      - $ref: '#/components/schemas/RateLimitedProblem'
      - $ref: '#/components/schemas/InternalErrorProblem'
      - $ref: '#/components/schemas/UnavailableProblem'
      discriminator:
        propertyName: code
        mapping:
          malformed_json: '#/components/schemas/MalformedJsonProblem'
          malformed_request: '#/components/schemas/MalformedRequestProblem'
          token_missing: '#/components/schemas/TokenMissingProblem'
          token_invalid: '#/components/schemas/TokenInvalidProblem'
          token_revoked: '#/components/schemas/TokenRevokedProblem'
          signature_invalid: '#/components/schemas/SignatureInvalidProblem'
          host_only: '#/components/schemas/HostOnlyProblem'
          match_not_over: '#/components/schemas/MatchNotOverProblem'
          not_seated: '#/components/schemas/NotSeatedProblem'
          passphrase_required: '#/components/schemas/PassphraseRequiredProblem'
          locked: '#/components/schemas/LockedProblem'
          match_not_found: '#/components/schemas/MatchNotFoundProblem'
          room_not_found: '#/components/schemas/RoomNotFoundProblem'
          not_found: '#/components/schemas/NotFoundProblem'
          method_not_allowed: '#/components/schemas/MethodNotAllowedProblem'
          stale_step: '#/components/schemas/StaleStepProblem'
          wrong_phase: '#/components/schemas/WrongPhaseProblem'
          not_your_turn: '#/components/schemas/NotYourTurnProblem'
          illegal_move: '#/components/schemas/IllegalMoveProblem'
          too_soon: '#/components/schemas/TooSoonProblem'
          match_full: '#/components/schemas/MatchFullProblem'
          name_taken: '#/components/schemas/NameTakenProblem'
          not_enough_players: '#/components/schemas/NotEnoughPlayersProblem'
          limit_reached: '#/components/schemas/LimitReachedProblem'
          game_not_installed: '#/components/schemas/GameNotInstalledProblem'
          body_too_large: '#/components/schemas/BodyTooLargeProblem'
          invalid_request: '#/components/schemas/InvalidRequestProblem'
          invalid_clue: '#/components/schemas/InvalidClueProblem'
          idempotency_key_reused: '#/components/schemas/IdempotencyKeyReusedProblem'
          rate_limited: '#/components/schemas/RateLimitedProblem'
          internal_error: '#/components/schemas/InternalErrorProblem'
          unavailable: '#/components/schemas/UnavailableProblem'
      examples:
      - status: 422
        title: Invalid clue
        code: invalid_clue
        detail: A clue cannot be a word on the board. “TREASURE” is still showing.
        rule: board_word
    PublicCommit:
      type: object
      required: [version, step, at, actor, events]
      properties:
        version: {type: integer}
        step: {type: integer}
        at: {type: string, format: date-time}
        actor:
          anyOf:
          - {type: string}
          - {type: 'null'}
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        changes:
          description: |-
            This is present only when asked for. It has a list for each of `events`: what that event changed. Apply them in
            order.
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Change'
      examples:
      - version: 9
        step: 1
        at: '2027-01-09T11:09:03Z'
        actor: p2
        events:
        - type: voted
          text: {en: Ben voted., ja: Benさんが投票しました。}
          player: p2
    RateLimitedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 429}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: rate_limited}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 429
        title: Rate limited
        code: rate_limited
        detail: Too many requests are arriving. Wait a moment, then send it again.
    Readiness:
      type: object
      required: [status]
      properties:
        status: {const: ok, type: string}
      examples:
      - {status: ok}
    ReadyOffer:
      description: An entry of `legal_actions` that needs no input, sent back as it came.
      anyOf:
      - $ref: '#/components/schemas/AdmitOffer'
      - $ref: '#/components/schemas/DeclineOffer'
      - $ref: '#/components/schemas/LeaveOffer'
      - $ref: '#/components/schemas/StartOffer'
      - $ref: '#/components/schemas/KickOffer'
      - $ref: '#/components/schemas/PauseOffer'
      - $ref: '#/components/schemas/ResumeOffer'
      - $ref: '#/components/schemas/MakeHostOffer'
      - $ref: '#/components/schemas/TakeHostOffer'
      - $ref: '#/components/schemas/KeepHostOffer'
      - $ref: '#/components/schemas/AbortOffer'
      - $ref: '#/components/schemas/LockOffer'
      - $ref: '#/components/schemas/UnlockOffer'
      - $ref: '#/components/schemas/NudgeOffer'
      - $ref: '#/components/schemas/AddComputerOffer'
      - $ref: '#/components/schemas/SitOffer'
      - $ref: '#/components/schemas/GuessOffer'
      - $ref: '#/components/schemas/PassOffer'
      - $ref: '#/components/schemas/SuggestOffer'
      - $ref: '#/components/schemas/ChallengeOffer'
      - $ref: '#/components/schemas/ConcedeOffer'
      - $ref: '#/components/schemas/StandOffer'
      - $ref: '#/components/schemas/CoverOffer'
      - $ref: '#/components/schemas/CutOffer'
      - $ref: '#/components/schemas/CodenamesDuetSitOffer'
      - $ref: '#/components/schemas/VoteOffer'
      propertyNames:
        enum: [card, player, replaces, request, role, side, step, target, team, type, word]
    RematchOpenedEvent:
      description: A player opened a follow-up match. Its id is for the players alone.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: rematch_opened}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: rematch_opened
        text: {en: Aki opened the next match., ja: Akiさんが次の試合の募集を始めました。}
        by: p1
    RenameAction:
      description: Changes your name. In a room, the seat then counts for that name's row of the standings.
      type: object
      required: [type, name]
      properties:
        type: {const: rename, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
      additionalProperties: false
      examples:
      - {type: rename, name: Emi}
    RenamePrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, fields, step]
      properties:
        type: {type: string, const: rename}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        fields:
          description: A JSON Schema for each of `needs`, with the bounds that hold now.
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: rename
        needs: [name]
        fields:
          name: {type: string, minLength: 1, maxLength: 32}
        step: 0
    RenamedEvent:
      description: A player took another name.
      type: object
      required: [type, player, name, text]
      properties:
        type: {type: string, const: renamed}
        player: {type: string}
        name: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: renamed
        text: {en: Dan is now called Emi., ja: Danさんが名前を「Emi」に変えました。}
        player: p4
        name: Emi
    Replay:
      description: One shape for each game.
      oneOf:
      - $ref: '#/components/schemas/CodenamesReplay'
      - $ref: '#/components/schemas/TimeBombReplay'
      - $ref: '#/components/schemas/CodenamesDuetReplay'
      - $ref: '#/components/schemas/WordWolfReplay'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesReplay'
          timebomb: '#/components/schemas/TimeBombReplay'
          duet: '#/components/schemas/CodenamesDuetReplay'
          wordwolf: '#/components/schemas/WordWolfReplay'
      examples:
      - format: 1
        match_id: XQTZ42VHZEKB
        game: timebomb
        as: all
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 1
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        outcome:
          winner: bomber
          winners: [p2]
          reason: boom
        review:
          claims:
          - version: 11
            round: 1
            player: p1
            name: Aki
            defuse: 1
            boom: false
            truthful: false
            corrected: false
            held: {defuse: 0, boom: 0, silence: 4}
        frames:
        - version: 6
          step: 1
          at: '2027-01-09T10:25:54Z'
          actor: null
          events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
          view:
            match_id: XQTZ42VHZEKB
            game: timebomb
            status: playing
            version: 6
            step: 1
            options: {turn_seconds: 120, spy: false}
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            requests:
            - id: r1
              name: Emi
              replaces: null
              admit_after: null
              anybody_may_admit_after: null
              self_admit_after: null
              computer: false
              bot: false
              by: null
            host_bid: null
            locked: false
            waiting_for: [p1]
            deadline: '2027-01-09T10:27:51Z'
            paused: null
            abandon_after: '2027-01-09T11:27:51Z'
            expires: '2028-01-09T10:25:45Z'
            rematch: false
            table:
              round: 1
              cuts_left: 4
              nipper: p1
              defused: 0
              to_defuse: 4
              role_pool: {police: 3, bomber: 2, spy: 0}
              hands:
                p1: [null, null, null, null, null]
                p2: [null, null, null, null, null]
                p3: [null, null, null, null, null]
                p4: [null, null, null, null, null]
              cuts: []
              claims: {}
              outdated_claims: []
            outcome: null
            verdict: null
            reveal:
              roles: {p1: police, p2: bomber, p3: police, p4: police}
              unused_roles: [bomber]
              hands:
                p1: [silence, silence, silence, silence, silence]
                p2: [silence, silence, silence, silence, silence]
                p3: [boom, silence, silence, silence, silence]
                p4: [defuse, silence, defuse, defuse, defuse]
            you: null
            secret: null
            legal_actions: []
        next: 6
    RequestDeclinedEvent:
      description: A request was declined, or lapsed because its seat changed hands or left.
      type: object
      required: [type, request, text]
      properties:
        type: {type: string, const: request_declined}
        request: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: request_declined
        text: {en: The request for Finn's seat was declined., ja: Finnさんの席の交代は、なしになりました。}
        request: r2
    RequestWithdrawnEvent:
      description: Whoever made a request took it back.
      type: object
      required: [type, request, text]
      properties:
        type: {type: string, const: request_withdrawn}
        request: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: request_withdrawn
        text: {en: Finn withdrew their request., ja: Finnさんがリクエストを取り消しました。}
        request: r3
    ResumeAction:
      description: The host lets the clock run again.
      type: object
      required: [type]
      properties:
        type: {const: resume, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: resume}
    ResumeOffer:
      description: The host lets the clock run again.
      type: object
      required: [type, step]
      properties:
        type: {const: resume, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: resume, step: 1}
    ReviewedClue:
      type: object
      required: [version, team, word, count, by, name, intent, guesses, ruling]
      properties:
        version: {type: integer}
        team:
          enum: [red, blue]
          type: string
        word: {type: string}
        count:
          anyOf:
          - {type: integer}
          - type: string
            enum: [unlimited]
        by: {type: string}
        name: {description: The name of whoever held that seat then., type: string}
        intent:
          description: The cards that its giver said they meant.
          anyOf:
          - type: array
            items: {type: integer}
          - {type: 'null'}
        guesses:
          type: array
          items: {type: integer}
        ruling:
          description: '`conceded` and `penalised` are fouls.'
          anyOf:
          - enum: [stood, conceded, penalised]
            type: string
          - {type: 'null'}
      examples:
      - version: 13
        team: red
        word: journey
        count: 1
        by: p1
        name: Aki
        intent: null
        guesses: [2]
        ruling: stood
    RolePool:
      description: How many cards of each role were shuffled. Those left over stay unseen.
      type: object
      required: [police, bomber, spy]
      properties:
        police: {type: integer}
        bomber: {type: integer}
        spy: {type: integer}
      examples:
      - {police: 3, bomber: 2, spy: 0}
    RolesDealtEvent:
      description: Each seat was dealt a role, face down.
      type: object
      required: [type, seats, text]
      properties:
        type: {type: string, const: roles_dealt}
        seats:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: roles_dealt
        text: {en: The roles were dealt., ja: 役職が配られました。}
        seats: [p1, p2, p3, p4]
    Room:
      description: A group's lasting place.
      type: object
      required: [room_id, match_id, expires, matches, standings, expected]
      properties:
        room_id: {type: string}
        match_id:
          description: The current match. If it is over, or has been erased, the next join opens a new lobby.
          type: string
        expires:
          description: From then the room is gone, unless another match has been opened.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        matches:
          description: The latest 50 that were played out, newest first.
          type: array
          items:
            $ref: '#/components/schemas/PastMatch'
        standings:
          description: The latest 100 people, by wins and then name.
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        expected:
          description: While the current match is a lobby, the people of the match before who have not come to it yet.
          type: array
          items: {type: string}
      examples:
      - room_id: 4MTQPE2VN5S4
        match_id: D4JNT8NW09SV
        expires: '2028-01-09T11:30:45Z'
        matches:
        - match_id: 0WEJGEN6W7YF
          game: codenames
          ended_at: '2027-01-09T11:30:45Z'
          players: [Aki, Ben]
          winners: []
        standings:
        - played: 1
          wins: 0
          name: Aki
          computer: false
          games:
            codenames: {played: 1, wins: 0}
        - played: 1
          wins: 0
          name: Ben
          computer: false
          games:
            codenames: {played: 1, wins: 0}
        expected: [Aki]
    RoomMovedOnEvent:
      description: The room's next lobby was opened. Its id is for those who have the room's link.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: room_moved_on}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: room_moved_on
        text: {en: The next match is open., ja: 次の試合の募集が始まりました。}
    RoomNotFoundProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 404}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: room_not_found}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 404
        title: Room not found
        code: room_not_found
        detail: There is no such room. Check the code; the room may also have expired or been erased.
    Row:
      type: object
      required: [tiles]
      properties:
        tiles:
          type: array
          items:
            $ref: '#/components/schemas/Tile'
        label: {type: string}
      examples:
      - tiles:
        - {label: Dan, tone: plain, caption: not yet, faded: false}
        label: ''
    RulesParagraph:
      type: object
      required: [text, when]
      properties:
        text:
          $ref: '#/components/schemas/Bilingual'
        when:
          description: |-
            It holds while each of these has one of its listed values. Look for a name in a view's `table`, then in its
            `options`. `players` is how many there are.
          type: object
          additionalProperties:
            type: array
            items:
              anyOf:
              - {type: string}
              - {type: integer}
              - {type: boolean}
      examples:
      - text:
          en: If four rounds end with the bomb still ticking, the Bombers win.
          ja: 4ラウンドで解除できなければ、ボマー団の勝ちです。
        when:
          spy: [false]
    RulesText:
      type: object
      required: [en, ja]
      properties:
        en:
          type: array
          items: {type: string}
        ja:
          type: array
          items: {type: string}
      examples:
      - en: ['Everybody is given a word. Most have the same one, but the wolves have another that is much like it.', 'Nobody
            is told which they are. Talk about your word without saying it, and work out who differs. It may be you!', 'Vote
            in secret for somebody else, at any time. You may change your vote until everybody has voted.', 'Whoever has the
            most votes is accused. A tie is run off once. Accusing a citizen, or tying again, lets the wolves win.', 'An accused
            wolf has one try at the citizens'' word. If it is right, the wolves win after all. If not, the citizens win.']
        ja: [全員にお題が配られます。ほとんどの人は同じお題ですが、ウルフだけはよく似た別のお題です。, 自分がウルフかどうかは、だれにも知らされません。お題そのものは言わずに話し合い、お題が違う人を探しましょう。あなたかもしれません！,
          話しながら、あやしい人にこっそり投票します。全員が投票するまでは、何度でも変えられます。, いちばん票を集めた人が追放されます。同票なら1回だけ決選投票です。市民を追放したり、また同票になったりすると、ウルフの勝ちです。,
          追放されたウルフは、市民のお題を1回だけ答えられます。当たればウルフの逆転勝ち、外れれば市民の勝ちです。]
    RunoffBeganEvent:
      description: Everybody votes again, among the tied.
      type: object
      required: [type, candidates, text]
      properties:
        type: {type: string, const: runoff_began}
        candidates:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: runoff_began
        text: {en: There is a run-off., ja: 決選投票です。}
        candidates: [p1, p2, p3]
    SaidEvent:
      description: A player said a line. It is what they typed, so show it as plain text.
      type: object
      required: [type, player, message, text]
      properties:
        type: {type: string, const: said}
        player: {type: string}
        message: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: said
        text: {en: 'Aki: “mystery”', ja: Akiさん「mystery」}
        player: p1
        message: mystery
    SayAction:
      description: Says one line to the table. Spectators read it too, and so does whoever has the replay's link.
      type: object
      required: [type, message]
      properties:
        type: {const: say, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        message: {type: string, minLength: 1, maxLength: 200}
      additionalProperties: false
      examples:
      - type: say
        needs: [message]
        fields:
          message: {type: string, minLength: 1, maxLength: 200}
        step: 0
        message: mystery
    SayPrompt:
      description: A legal action that needs input before it can be sent.
      type: object
      required: [type, needs, fields, step]
      properties:
        type: {type: string, const: say}
        needs:
          description: The fields to fill in.
          type: array
          items: {type: string}
        fields:
          description: A JSON Schema for each of `needs`, with the bounds that hold now.
          type: object
          additionalProperties: {type: object, additionalProperties: true}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - type: say
        needs: [message]
        fields:
          message: {type: string, minLength: 1, maxLength: 200}
        step: 0
    Score:
      type: object
      required: [played, wins]
      properties:
        played: {type: integer}
        wins: {type: integer}
      examples:
      - {played: 1, wins: 0}
    SeatChosenEvent:
      description: A player chose a seat in the lobby. `null` means any.
      type: object
      required: [type, player, team, role, text]
      properties:
        type: {type: string, const: seat_chosen}
        player: {type: string}
        team:
          anyOf:
          - enum: [red, blue]
            type: string
          - {type: 'null'}
        role:
          anyOf:
          - enum: [spymaster, operative]
            type: string
          - {type: 'null'}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: seat_chosen
        text: {en: 'Chika chose a seat: red operative.', ja: Chikaさんが「赤・諜報員」を選びました。}
        player: p3
        team: red
        role: operative
    SeatHandedOverEvent:
      description: A seat, with its secrets, went to whoever made `request`.
      type: object
      required: [type, player, name, request, computer, bot, text]
      properties:
        type: {type: string, const: seat_handed_over}
        player: {type: string}
        name: {type: string}
        request: {type: string}
        computer: {type: boolean}
        bot: {type: boolean}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: seat_handed_over
        text: {en: Finn took over Ben's seat., ja: FinnさんがBenさんの席を引き継ぎました。}
        player: p2
        name: Finn
        request: r1
        computer: false
        bot: false
    SeatOdds:
      description: The chances for one of a seat's face-down wires, both 0 if it has none, and for its role.
      type: object
      required: [defuse, boom, bomber]
      properties:
        defuse: {type: number}
        boom: {type: number}
        bomber: {type: number}
      examples:
      - {defuse: 0.177651, boom: 0.0203, bomber: 0.269182}
    SeatRequestedEvent:
      description: Somebody asked for the seat `replaces`, or with `null` for a new one.
      type: object
      required: [type, request, name, replaces, computer, bot, text]
      properties:
        type: {type: string, const: seat_requested}
        request: {type: string}
        name: {type: string}
        replaces:
          anyOf:
          - {type: string}
          - {type: 'null'}
        computer: {type: boolean}
        bot: {type: boolean}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: seat_requested
        text: {en: Finn asked for Ben's seat., ja: FinnさんがBenさんとの交代を希望しました。}
        request: r1
        name: Finn
        replaces: p2
        computer: false
        bot: false
    SeatsSwappedEvent:
      description: A person took a computer's chair in the lobby, and it took theirs.
      type: object
      required: [type, player, computer, text]
      properties:
        type: {type: string, const: seats_swapped}
        player: {type: string}
        computer: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: seats_swapped
        text: {en: Aki swapped seats with Dotbot., ja: AkiさんがDotbotさんと席を交換しました。}
        player: p1
        computer: p2
    ShownBriefing:
      description: What a player is told as a match opens.
      type: object
      required: [role, wins, loses, first, when]
      properties:
        role:
          $ref: '#/components/schemas/Bilingual'
        wins:
          $ref: '#/components/schemas/Bilingual'
        loses:
          $ref: '#/components/schemas/Bilingual'
        first:
          description: What to do first.
          $ref: '#/components/schemas/Bilingual'
        when:
          description: It is read like a paragraph's, but look for a name in the view's `secret` and the reader's `seat` first.
          type: object
          additionalProperties:
            type: array
            items:
              anyOf:
              - {type: string}
              - {type: integer}
              - {type: boolean}
      examples:
      - role: {en: Bomber, ja: ボマー団}
        wins: {en: 'BOOM is cut, or four rounds run out.', ja: 「BOOM」が切られるか、4ラウンドが終わる。}
        loses: {en: Every Defuse wire is cut., ja: 「解除」がすべて切られる。}
        first:
          en: Claim how many Defuse wires you hold. Lie if it helps, and pass for the Time Police.
          ja: 手札の「解除」の枚数を宣言します。ウソもまぜて、タイムポリスのふりをしましょう。
        when:
          role: [bomber]
          spy: [false]
    ShownScreen:
      description: A reader's whole board, for a front end that knows no game. Skip a part whose `type` is new to you.
      type: object
      required: [language, title, tone, headline, parts]
      properties:
        language:
          enum: [ja, en]
          type: string
        title: {type: string}
        tone:
          enum: [plain, red, blue, green, sand, black]
          type: string
        headline:
          description: How many parts, from the first, only say who is awaited or how the match ended.
          type: integer
        parts:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Text'
            - $ref: '#/components/schemas/Grid'
            - $ref: '#/components/schemas/Buttons'
            discriminator:
              propertyName: type
              mapping:
                text: '#/components/schemas/Text'
                grid: '#/components/schemas/Grid'
                buttons: '#/components/schemas/Buttons'
      examples:
      - language: en
        title: Talk
        tone: plain
        headline: 1
        parts:
        - text: Talk about your word without saying it, and vote for whoever seems to have another.
          style: lead
          type: text
        - rows:
          - tiles:
            - {label: tag, tone: sand, caption: '', faded: false}
            label: Your word
          private: true
          type: grid
        - rows:
          - tiles:
            - label: Aki
              tone: plain
              caption: ''
              faded: false
              action: {type: vote, target: p1, step: 1}
            - label: Ben
              tone: plain
              caption: ''
              faded: false
              action: {type: vote, target: p2, step: 1}
            - label: Dan
              tone: plain
              caption: ''
              faded: false
              action: {type: vote, target: p4, step: 1}
            label: Who is a wolf? Tap to vote
          private: true
          type: grid
        - rows:
          - tiles:
            - {label: Aki, tone: plain, caption: not yet, faded: false}
            - {label: Ben, tone: plain, caption: not yet, faded: false}
            - {label: Chika, tone: plain, caption: not yet, faded: false}
            label: 'Wolves: 1 · Votes 0/4'
          - tiles:
            - {label: Dan, tone: plain, caption: not yet, faded: false}
            label: ''
          type: grid
        - text: 'Win: As a citizen, a wolf gets the most votes. As a wolf, you escape, or are caught and name the citizens''
            word.'
          style: note
          private: true
          type: text
        - text: 'Loss: As a citizen, the wolves escape or name your word. As a wolf, you are caught and miss it.'
          style: note
          private: true
          type: text
    Side:
      type: object
      required: [spymaster, operatives, left]
      properties:
        spymaster:
          description: It is `null` for the enemy in `coop`.
          anyOf:
          - {type: string}
          - {type: 'null'}
        operatives:
          type: array
          items: {type: string}
        left: {description: Agents not yet covered., type: integer}
      examples:
      - spymaster: p3
        operatives: [p4]
        left: 8
    SideChosenEvent:
      description: A player chose a side in the lobby. `null` means either.
      type: object
      required: [type, player, side, text]
      properties:
        type: {type: string, const: side_chosen}
        player: {type: string}
        side:
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: side_chosen
        text: {en: 'Aki chose a seat: Side A.', ja: Akiさんが「Aサイド」を選びました。}
        player: p1
        side: a
    SideJoinedEvent:
      description: A latecomer joined a side.
      type: object
      required: [type, player, side, text]
      properties:
        type: {type: string, const: side_joined}
        player: {type: string}
        side:
          enum: [a, b]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: side_joined
        text: {en: Emi is on Side A., ja: EmiさんはAサイドです。}
        player: p5
        side: a
    Sides:
      type: object
      required: [red, blue]
      properties:
        red:
          $ref: '#/components/schemas/Side'
        blue:
          $ref: '#/components/schemas/Side'
      examples:
      - red:
          spymaster: null
          operatives: []
          left: 8
        blue:
          spymaster: p1
          operatives: [p2]
          left: 9
    SidesFormedEvent:
      description: The sides were fixed. `a` and `b` are their players.
      type: object
      required: [type, a, b, text]
      properties:
        type: {type: string, const: sides_formed}
        a:
          type: array
          items: {type: string}
        b:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: sides_formed
        text: {en: The sides were formed., ja: サイドが決まりました。}
        a: [p2]
        b: [p1]
    SignatureInvalidProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 401}
        title: {type: string}
        code:
          description: The code is stable, so branch on it.
          type: string
          const: signature_invalid
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 401
        title: Signature invalid
        code: signature_invalid
        detail: The request's signature is missing, wrong or too old.
    SitAction:
      description: Chooses a seat in the lobby. `null` means any.
      type: object
      required: [type]
      properties:
        type: {const: sit, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        team:
          anyOf:
          - enum: [red, blue]
            type: string
          - {type: 'null'}
        role:
          anyOf:
          - enum: [spymaster, operative]
            type: string
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: sit, team: red, role: operative, step: 0}
    SitOffer:
      description: Chooses a seat in the lobby. `null` means any.
      type: object
      required: [type, team, role, step]
      properties:
        type: {const: sit, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        team:
          anyOf:
          - enum: [red, blue]
            type: string
          - {type: 'null'}
        role:
          anyOf:
          - enum: [spymaster, operative]
            type: string
          - {type: 'null'}
      examples:
      - {type: sit, team: red, role: spymaster, step: 0}
    StaleStepProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: stale_step}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Stale step
        code: stale_step
        detail: The match has moved on since you chose this. Look again, then choose.
    StandAction:
      description: The clue's giver rejects the challenge, and play goes on.
      type: object
      required: [type]
      properties:
        type: {const: stand, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: stand, step: 7}
    StandOffer:
      description: The clue's giver rejects the challenge, and play goes on.
      type: object
      required: [type, step]
      properties:
        type: {const: stand, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: stand, step: 7}
    Standing:
      type: object
      required: [played, wins, name, computer, games]
      properties:
        played: {type: integer}
        wins: {type: integer}
        name: {type: string}
        computer: {type: boolean}
        bot: {description: It is there only if a bot had this name in its latest match., type: boolean}
        games:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Score'
      examples:
      - played: 1
        wins: 0
        name: Aki
        computer: false
        games:
          codenames: {played: 1, wins: 0}
    StandingClaim:
      type: object
      required: [defuse, boom]
      properties:
        defuse: {type: integer}
        boom: {type: boolean}
      examples:
      - {defuse: 1, boom: false}
    StartAction:
      description: The host starts the match.
      type: object
      required: [type]
      properties:
        type: {const: start, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        without:
          description: These players are kicked first, in the same commit.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 200
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: start}
    StartOffer:
      description: The host starts the match.
      type: object
      required: [type, step]
      properties:
        type: {const: start, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: start, step: 0}
    StartedEvent:
      description: Play began. The deal follows in the same commit.
      type: object
      required: [type, text]
      properties:
        type: {type: string, const: started}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: started
        text: {en: The match began., ja: 試合開始です！}
    Story:
      description: The public story of a match, the same for everybody.
      type: object
      required: [commits, next]
      properties:
        commits:
          type: array
          items:
            $ref: '#/components/schemas/PublicCommit'
        next:
          description: The `after` of the following page. Only `null` means the end.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - commits:
        - version: 5
          step: 1
          at: '2027-01-09T11:08:45Z'
          actor: p1
          events:
          - type: started
            text: {en: The match began., ja: 試合開始です！}
          - type: words_dealt
            text: {en: The words were dealt. Talk!, ja: お題が配られました。話し合いスタート！}
            players: [p1, p2, p3, p4]
        - version: 6
          step: 1
          at: '2027-01-09T11:08:48Z'
          actor: null
          events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
        - version: 7
          step: 1
          at: '2027-01-09T11:08:54Z'
          actor: p1
          events:
          - type: clock_paused
            text: {en: Aki paused the clock., ja: Akiさんがタイマーを一時停止しました。}
            by: p1
        next: 7
    StoryMoment:
      type: object
      required: [version, text]
      properties:
        version: {type: integer}
        text:
          $ref: '#/components/schemas/Bilingual'
    StrayWord:
      type: object
      required: [word, doubt, meant]
      properties:
        word: {type: string}
        doubt:
          enum: [mark, heading, several_words, spreadsheet_error]
          type: string
        meant:
          description: 'What may have been meant in its place: `owl` for `-owl`, and nothing for `#N/A`.'
          type: array
          items: {type: string}
      examples:
      - word: -owl
        doubt: mark
        meant: [owl]
    SuggestAction:
      description: Points at a card without guessing it. `null` withdraws the suggestion.
      type: object
      required: [type, card]
      properties:
        type: {const: suggest, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        card:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 25}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: suggest, card: 8, step: 6}
    SuggestOffer:
      description: Points at a card without guessing it. `null` withdraws the suggestion.
      type: object
      required: [type, card, step]
      properties:
        type: {const: suggest, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        card:
          anyOf:
          - {type: integer, minimum: 0, exclusiveMaximum: 25}
          - {type: 'null'}
      examples:
      - {type: suggest, card: 0, step: 4}
    Suspicion:
      type: object
      required: [version, seats]
      properties:
        version: {type: integer}
        seats:
          description: 'A computer''s judgement, as a spectator: the chance that each seat is a bomber.'
          type: object
          additionalProperties: {type: number}
      examples:
      - version: 5
        seats: {p1: 0.4, p2: 0.4, p3: 0.4, p4: 0.4}
    TakeHostAction:
      description: Bids for hosting. Sent again from the bid's `after`, and within five minutes of it, it makes you the host.
      type: object
      required: [type]
      properties:
        type: {const: take_host, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: take_host}
    TakeHostOffer:
      description: Bids for hosting. Sent again from the bid's `after`, and within five minutes of it, it makes you the host.
      type: object
      required: [type, step]
      properties:
        type: {const: take_host, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: take_host, step: 0}
    TeamsFormedEvent:
      description: The seats were fixed.
      type: object
      required: [type, mode, red, blue, text]
      properties:
        type: {type: string, const: teams_formed}
        mode:
          enum: [teams, coop, shared_spymaster, shared_operative]
          type: string
        red:
          $ref: '#/components/schemas/Lineup'
        blue:
          $ref: '#/components/schemas/Lineup'
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: teams_formed
        text: {en: The teams were formed., ja: チームが決まりました。}
        mode: coop
        red:
          spymaster: null
          operatives: []
        blue:
          spymaster: p1
          operatives: [p2]
    Text:
      type: object
      required: [text, style, type]
      properties:
        text: {type: string}
        style:
          enum: [lead, plain, note]
          type: string
        private: {description: Only this reader may see it. Keep it covered until they ask., type: boolean}
        type: {const: text, type: string}
      examples:
      - {text: 'Assassin: MENU', style: plain, private: true, type: text}
    Ticket:
      description: Proof of a seat, or of a request for one.
      type: object
      required: [match_id, room_id, player_id, request_id, token, view]
      properties:
        match_id: {type: string}
        room_id:
          description: The room's id, or `null` outside a room. Whoever knows it can join the group's later matches.
          anyOf:
          - {type: string}
          - {type: 'null'}
        player_id:
          description: '`null` while a seat request is open.'
          anyOf:
          - {type: string}
          - {type: 'null'}
        request_id:
          description: The open seat request, if that is what this ticket is for.
          anyOf:
          - {type: string}
          - {type: 'null'}
        token: {description: 'Goes in `Authorization: Bearer`. Whoever has it has the seat.', type: string}
        view:
          $ref: '#/components/schemas/View'
      examples:
      - match_id: 0WEJGEN6W7YF
        room_id: 4MTQPE2VN5S4
        player_id: p1
        request_id: null
        token: <token>
        view:
          match_id: 0WEJGEN6W7YF
          game: codenames
          status: lobby
          version: 1
          step: 0
          options:
            turn_seconds: 120
            mode: auto
            language: en
            words: null
            extra_words: null
            clue_check: refuse
          players:
          - id: p1
            name: Aki
            host: true
            computer: false
            bot: false
            seat: null
            wins: 0
            in_chat: false
            seen_at: '2027-01-09T11:28:57Z'
          requests: []
          host_bid: null
          locked: false
          waiting_for: [p1]
          deadline: null
          paused: null
          abandon_after: null
          expires: '2028-01-09T11:28:57Z'
          rematch: false
          table: null
          outcome: null
          verdict: null
          reveal: null
          you: p1
          secret: null
          legal_actions:
          - {type: sit, team: red, role: spymaster, step: 0}
          - {type: sit, team: red, role: operative, step: 0}
          - {type: sit, team: red, role: null, step: 0}
          - {type: sit, team: blue, role: spymaster, step: 0}
          - {type: sit, team: blue, role: operative, step: 0}
          - {type: sit, team: blue, role: null, step: 0}
          - {type: sit, team: null, role: spymaster, step: 0}
          - {type: sit, team: null, role: operative, step: 0}
          - {type: sit, team: null, role: null, step: 0}
          - type: rename
            needs: [name]
            fields:
              name: {type: string, minLength: 1, maxLength: 32}
            step: 0
          - {type: leave, step: 0}
          - type: configure
            needs: [options]
            step: 0
          - {type: abort, step: 0}
          - {type: lock, step: 0}
          - {type: add_computer, step: 0}
          - type: say
            needs: [message]
            fields:
              message: {type: string, minLength: 1, maxLength: 200}
            step: 0
    Tile:
      type: object
      required: [label]
      properties:
        label: {type: string}
        tone:
          enum: [plain, red, blue, green, sand, black]
          type: string
        caption: {type: string}
        faded: {type: boolean}
        action:
          description: An entry of `legal_actions`, if the tile can be tapped.
          type: object
          additionalProperties: true
      examples:
      - label: Ben
        tone: plain
        caption: ''
        faded: false
        action: {type: vote, target: p2, step: 1}
    TimeBombAnalysis:
      type: object
      required: [game, chances, story, turning_point, cuts, suspicion]
      properties:
        game: {type: string, const: timebomb}
        chances:
          description: How the match stood after the deal and after each move, to somebody who saw everything. A game may
            have none.
          type: array
          items:
            $ref: '#/components/schemas/Chances'
        story:
          description: Up to five moments that made the result, in order. An aborted match has none.
          type: array
          items:
            $ref: '#/components/schemas/StoryMoment'
        turning_point:
          description: The moment of `story` that did most to decide the match.
          anyOf:
          - $ref: '#/components/schemas/StoryMoment'
          - {type: 'null'}
        cuts:
          description: There is one entry for each of `table.cuts`.
          type: array
          items:
            $ref: '#/components/schemas/AnalysedCut'
        suspicion:
          description: The suspicion after the deal, and after each version that changed it.
          type: array
          items:
            $ref: '#/components/schemas/Suspicion'
      examples:
      - game: timebomb
        chances:
        - version: 5
          sides: {police: 0.2479, bomber: 0.7521}
        - version: 10
          sides: {police: 0.2144, bomber: 0.7856}
        - version: 11
          sides: {police: 0.2451, bomber: 0.7549}
        story: []
        turning_point: null
        cuts:
        - version: 10
          by: p3
          target: p4
          wire: silence
          timed_out: false
          blind: {defuse: 0.2, boom: 0.06666666666666667}
          seats:
            p1: {defuse: 0.11121, boom: 0.117067, bomber: 0.456392}
            p2: {defuse: 0.324128, boom: 0.050979, bomber: 0.579482}
            p4: {defuse: 0.164662, boom: 0.031954, bomber: 0.507734}
          luck: null
        - version: 11
          by: p4
          target: p1
          wire: silence
          timed_out: false
          blind: {defuse: 0.2, boom: 0.06666666666666667}
          seats:
            p1: {defuse: 0.07087, boom: 0.146479, bomber: 0.200584}
            p2: {defuse: 0.351479, boom: 0.033222, bomber: 0.32965}
            p3: {defuse: 0.177651, boom: 0.0203, bomber: 0.269182}
          luck: null
        suspicion:
        - version: 5
          seats: {p1: 0.4, p2: 0.4, p3: 0.4, p4: 0.4}
        - version: 6
          seats: {p1: 0.386064, p2: 0.455744, p3: 0.386064, p4: 0.386064}
        - version: 7
          seats: {p1: 0.378527, p2: 0.458699, p3: 0.40572, p4: 0.378527}
        - version: 8
          seats: {p1: 0.362174, p2: 0.463948, p3: 0.405852, p4: 0.405852}
        - version: 10
          seats: {p1: 0.361165, p2: 0.462117, p3: 0.407556, p4: 0.407995}
        - version: 11
          seats: {p1: 0.352259, p2: 0.437774, p3: 0.395094, p4: 0.462614}
    TimeBombConfiguredEvent:
      description: The host changed the game or its options. A change of game clears the seats that players chose.
      type: object
      required: [type, game, options, text]
      properties:
        type: {type: string, const: configured}
        game: {type: string, const: timebomb}
        options:
          description: |-
            The table sees all the options as they now stand. The log holds only those that were given, so that a word list
            is not stored again, or all of them for a new game.
          $ref: '#/components/schemas/TimeBombShownOptions'
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: configured
        text: {en: The host chose the settings for Time Bomb., ja: ホストがタイムボムの設定を決めました。}
        game: timebomb
        options: {turn_seconds: 60, spy: false}
    TimeBombFinishedEvent:
      description: The match was played out.
      type: object
      required: [type, text, outcome]
      properties:
        type: {type: string, const: timebomb_finished}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
        outcome:
          $ref: '#/components/schemas/TimeBombOutcome'
      examples:
      - type: timebomb_finished
        text: {en: 'The Bombers win: the bomb went off.', ja: ボマー団の勝ち：爆弾が爆発しました。}
        outcome:
          winner: bomber
          reason: boom
          winners: [p2]
    TimeBombFullOptions:
      type: object
      required: [game, options]
      properties:
        game: {type: string, const: timebomb}
        options:
          description: The options fit the game's `options_schema` in `/v1/games`.
          $ref: '#/components/schemas/TimeBombStoredOptions'
      examples:
      - game: timebomb
        options: {turn_seconds: 60, spy: false}
    TimeBombLegalAction:
      description: 'An entry with `needs` is a prompt: add those fields, and post it. Any other is ready to post unchanged.'
      oneOf:
      - $ref: '#/components/schemas/AdmitOffer'
      - $ref: '#/components/schemas/DeclineOffer'
      - $ref: '#/components/schemas/RenamePrompt'
      - $ref: '#/components/schemas/LeaveOffer'
      - $ref: '#/components/schemas/StartOffer'
      - $ref: '#/components/schemas/KickOffer'
      - $ref: '#/components/schemas/ConfigurePrompt'
      - $ref: '#/components/schemas/PauseOffer'
      - $ref: '#/components/schemas/ResumeOffer'
      - $ref: '#/components/schemas/MakeHostOffer'
      - $ref: '#/components/schemas/TakeHostOffer'
      - $ref: '#/components/schemas/KeepHostOffer'
      - $ref: '#/components/schemas/AbortOffer'
      - $ref: '#/components/schemas/LockOffer'
      - $ref: '#/components/schemas/UnlockOffer'
      - $ref: '#/components/schemas/NudgeOffer'
      - $ref: '#/components/schemas/AddComputerOffer'
      - $ref: '#/components/schemas/SayPrompt'
      - $ref: '#/components/schemas/CutOffer'
      - $ref: '#/components/schemas/ClaimPrompt'
      discriminator:
        propertyName: type
        mapping:
          admit: '#/components/schemas/AdmitOffer'
          decline: '#/components/schemas/DeclineOffer'
          rename: '#/components/schemas/RenamePrompt'
          leave: '#/components/schemas/LeaveOffer'
          start: '#/components/schemas/StartOffer'
          kick: '#/components/schemas/KickOffer'
          configure: '#/components/schemas/ConfigurePrompt'
          pause: '#/components/schemas/PauseOffer'
          resume: '#/components/schemas/ResumeOffer'
          make_host: '#/components/schemas/MakeHostOffer'
          take_host: '#/components/schemas/TakeHostOffer'
          keep_host: '#/components/schemas/KeepHostOffer'
          abort: '#/components/schemas/AbortOffer'
          lock: '#/components/schemas/LockOffer'
          unlock: '#/components/schemas/UnlockOffer'
          nudge: '#/components/schemas/NudgeOffer'
          add_computer: '#/components/schemas/AddComputerOffer'
          say: '#/components/schemas/SayPrompt'
          cut: '#/components/schemas/CutOffer'
          claim: '#/components/schemas/ClaimPrompt'
      examples:
      - {type: cut, target: p2, card: 0, step: 1}
    TimeBombNewMatch:
      type: object
      required: [game, name]
      properties:
        game: {type: string, const: timebomb}
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        options:
          anyOf:
          - $ref: '#/components/schemas/TimeBombOptionsInput'
          - {type: 'null'}
        passphrase:
          description: A server that answers `passphrase_required` needs this. Any other server ignores it.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - game: timebomb
        name: Aki
        options: {turn_seconds: 120}
    TimeBombOpenedEvent:
      description: 'The lobby opened: with its creator, or in a rematch with the whole group.'
      type: object
      required: [type, game, options, host, players, left_out, text]
      properties:
        type: {type: string, const: opened}
        game: {type: string, const: timebomb}
        options:
          $ref: '#/components/schemas/TimeBombShownOptions'
        host: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/Founder'
        left_out:
          description: The names of waiting latecomers for whom a rematch had no seat.
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: opened
        text: {en: Aki opened a match of Time Bomb., ja: Akiさんがタイムボムの募集を始めました。}
        game: timebomb
        options: {turn_seconds: 120, spy: false}
        host: p1
        players:
        - {id: p1, name: Aki, computer: false, bot: false}
        left_out: []
    TimeBombOptionsInput:
      type: object
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        spy: {description: By default `false`., type: boolean}
      additionalProperties: false
      examples:
      - {turn_seconds: 120}
    TimeBombOutcome:
      description: The bomb was defused or went off, or time ran out.
      type: object
      required: [winner, reason, winners]
      properties:
        winner:
          enum: [police, bomber, spy]
          type: string
        reason:
          enum: [defused, boom, timeout]
          type: string
        winners:
          description: The players who won, perhaps none.
          type: array
          items: {type: string}
      examples:
      - winner: bomber
        winners: [p2]
        reason: boom
    TimeBombPlayer:
      type: object
      required: [id, name, host, computer, bot, seat, wins, in_chat, seen_at]
      properties:
        id: {type: string}
        name: {type: string}
        host: {type: boolean}
        computer: {description: The server plays this seat., type: boolean}
        bot:
          description: Somebody's program or AI assistant plays this seat, and said so.
          type: boolean
        seat:
          description: Always `null` in this game.
          anyOf:
          - {type: object, maxProperties: 0}
          - {type: 'null'}
        wins:
          description: This match included. In a room they are that name's, and otherwise that seat's along the rematches.
          type: integer
        in_chat:
          description: Whether the seat is played from a chat. Such a seat is never stale, and only its player hands it to
            a person.
          type: boolean
        seen_at:
          description: The time of this seat's latest commit, or of the lobby's opening. `null` once the match has started.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      examples:
      - id: p1
        name: Aki
        host: true
        computer: false
        bot: false
        seat: null
        wins: 0
        in_chat: false
        seen_at: '2027-01-09T10:22:42Z'
    TimeBombReplay:
      type: object
      required: [format, match_id, game, as, players, outcome, review, frames, next]
      properties:
        format: {const: 1, type: integer}
        match_id: {type: string}
        game: {type: string, const: timebomb}
        as: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/TimeBombPlayer'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/TimeBombOutcome'
          - {type: 'null'}
        review:
          description: What only hindsight shows. `null` unless `as` is `all`.
          anyOf:
          - $ref: '#/components/schemas/TimeBombReview'
          - {type: 'null'}
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          description: The `after` of the following page. Only `null` means the end.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - format: 1
        match_id: XQTZ42VHZEKB
        game: timebomb
        as: all
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 1
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        outcome:
          winner: bomber
          winners: [p2]
          reason: boom
        review:
          claims:
          - version: 11
            round: 1
            player: p1
            name: Aki
            defuse: 1
            boom: false
            truthful: false
            corrected: false
            held: {defuse: 0, boom: 0, silence: 4}
        frames:
        - version: 6
          step: 1
          at: '2027-01-09T10:25:54Z'
          actor: null
          events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
          view:
            match_id: XQTZ42VHZEKB
            game: timebomb
            status: playing
            version: 6
            step: 1
            options: {turn_seconds: 120, spy: false}
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            requests:
            - id: r1
              name: Emi
              replaces: null
              admit_after: null
              anybody_may_admit_after: null
              self_admit_after: null
              computer: false
              bot: false
              by: null
            host_bid: null
            locked: false
            waiting_for: [p1]
            deadline: '2027-01-09T10:27:51Z'
            paused: null
            abandon_after: '2027-01-09T11:27:51Z'
            expires: '2028-01-09T10:25:45Z'
            rematch: false
            table:
              round: 1
              cuts_left: 4
              nipper: p1
              defused: 0
              to_defuse: 4
              role_pool: {police: 3, bomber: 2, spy: 0}
              hands:
                p1: [null, null, null, null, null]
                p2: [null, null, null, null, null]
                p3: [null, null, null, null, null]
                p4: [null, null, null, null, null]
              cuts: []
              claims: {}
              outdated_claims: []
            outcome: null
            verdict: null
            reveal:
              roles: {p1: police, p2: bomber, p3: police, p4: police}
              unused_roles: [bomber]
              hands:
                p1: [silence, silence, silence, silence, silence]
                p2: [silence, silence, silence, silence, silence]
                p3: [boom, silence, silence, silence, silence]
                p4: [defuse, silence, defuse, defuse, defuse]
            you: null
            secret: null
            legal_actions: []
        next: 6
    TimeBombReveal:
      type: object
      required: [roles, unused_roles, hands]
      properties:
        roles:
          type: object
          additionalProperties:
            enum: [police, bomber, spy]
            type: string
        unused_roles:
          type: array
          items:
            enum: [police, bomber, spy]
            type: string
        hands:
          description: The wires of each seat, in table order.
          type: object
          additionalProperties:
            type: array
            items:
              enum: [defuse, boom, silence]
              type: string
      examples:
      - roles: {p1: police, p2: bomber, p3: police, p4: police}
        unused_roles: [bomber]
        hands:
          p1: [silence, silence, silence, boom]
          p2: [silence, silence, defuse, silence]
          p3: [silence, silence, silence, silence]
          p4: [silence, defuse, defuse, defuse]
    TimeBombReview:
      type: object
      required: [claims]
      properties:
        claims:
          type: array
          items:
            $ref: '#/components/schemas/JudgedClaim'
      examples:
      - claims:
        - version: 11
          round: 1
          player: p1
          name: Aki
          defuse: 1
          boom: false
          truthful: false
          corrected: false
          held: {defuse: 0, boom: 0, silence: 4}
    TimeBombSecret:
      type: object
      required: [role, hand]
      properties:
        role:
          enum: [police, bomber, spy]
          type: string
        hand:
          $ref: '#/components/schemas/Hand'
      examples:
      - role: police
        hand: {defuse: 0, boom: 0, silence: 5}
    TimeBombShownOptions:
      type: object
      required: [turn_seconds, spy]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        spy: {type: boolean}
      examples:
      - {turn_seconds: 60, spy: false}
    TimeBombStoredOptions:
      type: object
      required: [turn_seconds, spy]
      properties:
        turn_seconds:
          anyOf:
          - {type: integer, maximum: 604800, minimum: 10}
          - {type: 'null'}
        spy: {type: boolean}
      examples:
      - {turn_seconds: 60, spy: false}
    TimeBombTable:
      type: object
      required: [round, cuts_left, nipper, defused, to_defuse, role_pool, hands, cuts, claims, outdated_claims]
      properties:
        round: {type: integer}
        cuts_left: {description: The cuts that are left in this round., type: integer}
        nipper: {type: string}
        defused: {type: integer}
        to_defuse: {description: How many defuse wires there are in all., type: integer}
        role_pool:
          $ref: '#/components/schemas/RolePool'
        hands:
          description: '`null` is face down. With two players the third seat is `ota`.'
          type: object
          additionalProperties:
            type: array
            items:
              anyOf:
              - enum: [defuse, boom, silence]
                type: string
              - {type: 'null'}
        cuts:
          type: array
          items:
            $ref: '#/components/schemas/PastCut'
        claims:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/StandingClaim'
        outdated_claims:
          description: The seats that have had a wire cut since their claim, which therefore counts a wire that now lies face
            up.
          type: array
          items: {type: string}
      examples:
      - round: 1
        cuts_left: 2
        nipper: p1
        defused: 0
        to_defuse: 4
        role_pool: {police: 3, bomber: 2, spy: 0}
        hands:
          p1: [null, silence, null, null, null]
          p2: [null, null, null, null, null]
          p3: [null, null, null, null, null]
          p4: [null, null, null, null, silence]
        cuts:
        - {round: 1, by: p3, target: p4, card: 4, wire: silence}
        - {round: 1, by: p4, target: p1, card: 1, wire: silence}
        claims:
          p2: {defuse: 2, boom: false}
          p3: {defuse: 1, boom: false}
          p4: {defuse: 1, boom: false}
        outdated_claims: [p4]
    TimeBombView:
      description: A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks.
      type: object
      required: [match_id, game, status, version, step, options, players, requests, host_bid, locked, waiting_for, deadline,
        paused, abandon_after, expires, rematch, table, outcome, verdict, reveal, you, secret, legal_actions]
      properties:
        match_id: {type: string}
        game: {type: string, const: timebomb}
        status:
          enum: [lobby, playing, finished, aborted]
          type: string
        version: {description: How many commits the match has., type: integer}
        step:
          description: How many of them held a move. Talk and changes of seats or options leave it.
          type: integer
        options:
          $ref: '#/components/schemas/TimeBombShownOptions'
        players:
          type: array
          items:
            $ref: '#/components/schemas/TimeBombPlayer'
        requests:
          type: array
          items:
            $ref: '#/components/schemas/OpenRequest'
        host_bid:
          anyOf:
          - $ref: '#/components/schemas/OpenBid'
          - {type: 'null'}
        locked:
          description: Whether joining is barred to all but the players of the match before. Others ask for a seat.
          type: boolean
        waiting_for:
          description: The players whose move it is; the host in the lobby.
          type: array
          items: {type: string}
        deadline:
          description: From then any player may `call_time`.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        paused:
          description: The seconds that are left while the host has paused the clock. `deadline` is then `null`.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        abandon_after:
          description: From then a room's match in play can be abandoned, unless somebody plays on. `null` unless it is in
            play.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        expires:
          description: From then the match is gone. `null` if it is kept for ever.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        rematch: {description: Whether a follow-up has been opened., type: boolean}
        table:
          description: What lies face up. `null` in the lobby.
          anyOf:
          - $ref: '#/components/schemas/TimeBombTable'
          - {type: 'null'}
        outcome:
          anyOf:
          - $ref: '#/components/schemas/TimeBombOutcome'
          - {type: 'null'}
        verdict:
          description: '`null` until the match is over.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - {type: 'null'}
        reveal:
          description: Everything that was hidden. It is `null` until the match is over.
          anyOf:
          - $ref: '#/components/schemas/TimeBombReveal'
          - {type: 'null'}
        computer_caveat:
          description: What this match's computers cannot do, such as on a server without word vectors.
          $ref: '#/components/schemas/Bilingual'
        you:
          anyOf:
          - {type: string}
          - {type: 'null'}
        secret:
          description: What the rules show you alone.
          anyOf:
          - $ref: '#/components/schemas/TimeBombSecret'
          - {type: 'null'}
        legal_actions:
          description: Everything that you may send now. An entry without `needs` is ready to post unchanged.
          type: array
          items:
            $ref: '#/components/schemas/TimeBombLegalAction'
        commits:
          description: |-
            This is present only when asked for with `after`. It may stop short of `version` at a page's limits; `/events`
            has the rest.
          type: array
          items:
            $ref: '#/components/schemas/PublicCommit'
        screen:
          description: This is present only when asked for with `screen`.
          $ref: '#/components/schemas/ShownScreen'
      examples:
      - match_id: XQTZ42VHZEKB
        game: timebomb
        status: playing
        version: 8
        step: 1
        options: {turn_seconds: 120, spy: false}
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        requests:
        - id: r1
          name: Emi
          replaces: null
          admit_after: null
          anybody_may_admit_after: null
          self_admit_after: null
          computer: false
          bot: false
          by: null
        host_bid: null
        locked: false
        waiting_for: [p1]
        deadline: '2027-01-09T10:27:54Z'
        paused: null
        abandon_after: '2027-01-09T11:27:54Z'
        expires: '2028-01-09T10:25:45Z'
        rematch: false
        table:
          round: 1
          cuts_left: 4
          nipper: p1
          defused: 0
          to_defuse: 4
          role_pool: {police: 3, bomber: 2, spy: 0}
          hands:
            p1: [null, null, null, null, null]
            p2: [null, null, null, null, null]
            p3: [null, null, null, null, null]
            p4: [null, null, null, null, null]
          cuts: []
          claims: {}
          outdated_claims: []
        outcome: null
        verdict: null
        reveal: null
        you: p2
        secret:
          role: bomber
          hand: {defuse: 0, boom: 0, silence: 5}
        legal_actions:
        - type: claim
          needs: [defuse, boom]
          fields:
            defuse: {type: integer, minimum: 0, maximum: 5}
            boom: {type: boolean}
          step: 1
        - {type: take_host, step: 1}
        - {type: add_computer, replaces: p1, step: 1}
        - {type: add_computer, replaces: p2, step: 1}
        - {type: add_computer, replaces: p3, step: 1}
        - {type: add_computer, replaces: p4, step: 1}
        - type: say
          needs: [message]
          fields:
            message: {type: string, minLength: 1, maxLength: 200}
          step: 1
    TimeCalledEvent:
      description: A player called time. What it caused follows.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: time_called}
        by: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: time_called
        text: {en: Aki called time., ja: 時間切れのため、Akiさんが先へ進めました。}
        by: p1
    TokenInvalidProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 401}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: token_invalid}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 401
        title: Token invalid
        code: token_invalid
        detail: 'This token is not valid for this match. Send the one from your ticket as `Authorization: Bearer <token>`.'
    TokenMissingProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 401}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: token_missing}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 401
        title: Token missing
        code: token_missing
        detail: 'This needs a seat. Send your ticket''s token as `Authorization: Bearer <token>`.'
    TokenRevokedProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 401}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: token_revoked}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 401
        title: Token revoked
        code: token_revoked
        detail: Your seat has gone to another device, another person or a computer. You can watch, or ask for it back.
    TooSoonProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: too_soon}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Too soon
        code: too_soon
        detail: The seat's holder has 24 more seconds to object. Admit the request after that.
    TurnBeganEvent:
      description: A turn began, or with `turns_left` 0 sudden death. Without a `giver`, either side may give its clue.
      type: object
      required: [type, giver, turns_left, text]
      properties:
        type: {type: string, const: turn_began}
        giver:
          anyOf:
          - enum: [a, b]
            type: string
          - {type: 'null'}
        turns_left: {type: integer}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: turn_began
        text: {en: 'Side B gives a clue (turns left: 8).', ja: Bサイドがヒントを出します（残り8ターン）。}
        giver: b
        turns_left: 8
    TurnPassedEvent:
      description: A team's turn began, with a clue or with a cover.
      type: object
      required: [type, to, phase, text]
      properties:
        type: {type: string, const: turn_passed}
        to:
          enum: [red, blue]
          type: string
        phase:
          enum: [clue, cover]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: turn_passed
        text: {en: It is the enemy's turn., ja: 敵のターンです。}
        to: red
        phase: cover
    UnavailableProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 503}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: unavailable}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 503
        title: Unavailable
        code: unavailable
        detail: 'The store did not answer. A command may have landed: send it again with the same Idempotency-Key.'
    UnlockAction:
      description: The host lets anybody join again.
      type: object
      required: [type]
      properties:
        type: {const: unlock, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: unlock}
    UnlockOffer:
      description: The host lets anybody join again.
      type: object
      required: [type, step]
      properties:
        type: {const: unlock, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
      examples:
      - {type: unlock, step: 0}
    UnlockedEvent:
      description: The host unlocked the match, or with `null` somebody joined through a lock that had lapsed.
      type: object
      required: [type, by, text]
      properties:
        type: {type: string, const: unlocked}
        by:
          anyOf:
          - {type: string}
          - {type: 'null'}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: unlocked
        text: {en: Aki unlocked the table., ja: Akiさんがロックを外しました。}
        by: p1
    Verdict:
      description: How the match ended, in words.
      type: object
      required: [title, reason]
      properties:
        title:
          $ref: '#/components/schemas/Bilingual'
        reason:
          $ref: '#/components/schemas/Bilingual'
        neutral:
          description: The players who served every side, if there are any. They neither won nor lost.
          type: array
          items: {type: string}
      examples:
      - title: {en: Aborted, ja: 中止}
        reason: {en: The match was aborted., ja: 試合は中止になりました。}
    View:
      description: A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks.
      oneOf:
      - $ref: '#/components/schemas/CodenamesView'
      - $ref: '#/components/schemas/TimeBombView'
      - $ref: '#/components/schemas/CodenamesDuetView'
      - $ref: '#/components/schemas/WordWolfView'
      discriminator:
        propertyName: game
        mapping:
          codenames: '#/components/schemas/CodenamesView'
          timebomb: '#/components/schemas/TimeBombView'
          duet: '#/components/schemas/CodenamesDuetView'
          wordwolf: '#/components/schemas/WordWolfView'
      examples:
      - match_id: QEPCXQ24JPHR
        game: wordwolf
        status: playing
        version: 10
        step: 2
        options: {language: en, wolves: 1, talk_seconds: 120}
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        requests:
        - id: r1
          name: Emi
          replaces: null
          admit_after: null
          anybody_may_admit_after: null
          self_admit_after: null
          computer: false
          bot: false
          by: null
        host_bid: null
        locked: false
        waiting_for: [p4]
        deadline: '2027-01-09T11:21:48Z'
        paused: null
        abandon_after: '2027-01-09T12:21:48Z'
        expires: '2028-01-09T11:18:24Z'
        rematch: false
        table:
          phase: comeback
          players: [p1, p2, p3, p4]
          voted: []
          candidates: [p1, p2, p3, p4]
          ballots:
          - {p2: p4}
          accused: p4
          wolves: 1
        outcome: null
        verdict: null
        reveal: null
        you: p2
        secret: {word: doctor, vote: null}
        legal_actions:
        - {type: take_host, step: 2}
        - type: say
          needs: [message]
          fields:
            message: {type: string, minLength: 1, maxLength: 200}
          step: 2
    VoteAction:
      description: Votes in secret for somebody else, or changes that vote. The last missing vote closes the ballot.
      type: object
      required: [type, target]
      properties:
        type: {const: vote, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
        target: {type: string}
      additionalProperties: false
      examples:
      - {type: vote, target: p4, step: 1}
    VoteOffer:
      description: Votes in secret for somebody else, or changes that vote. The last missing vote closes the ballot.
      type: object
      required: [type, target, step]
      properties:
        type: {const: vote, type: string}
        step:
          description: Send it back, and the action is refused if the match has moved on.
          type: integer
          minimum: 0
        target: {type: string}
      examples:
      - {type: vote, target: p2, step: 1}
    VotedEvent:
      description: A player voted, or voted again. Their target stays secret until the ballot closes.
      type: object
      required: [type, player, text]
      properties:
        type: {type: string, const: voted}
        player: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: voted
        text: {en: Ben voted., ja: Benさんが投票しました。}
        player: p2
    WireCutEvent:
      description: A wire was turned face up, and `target` took the nipper.
      type: object
      required: [type, round, by, target, card, wire, text]
      properties:
        type: {type: string, const: wire_cut}
        round: {type: integer}
        by: {type: string}
        target: {type: string}
        card: {type: integer}
        wire:
          enum: [defuse, boom, silence]
          type: string
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: wire_cut
        text: {en: 'Chika cut Aki''s wire 4: BOOM.', ja: ChikaさんがAkiさんの4番を切ると「BOOM」でした。}
        round: 2
        by: p3
        target: p1
        card: 3
        wire: boom
    WireOdds:
      description: The chances for one face-down wire.
      type: object
      required: [defuse, boom]
      properties:
        defuse: {type: number}
        boom: {type: number}
      examples:
      - {defuse: 0.2, boom: 0.06666666666666667}
    WiresDealtEvent:
      description: 'A round began: the uncut wires were shuffled and dealt, and all claims cleared.'
      type: object
      required: [type, round, hand_size, nipper, text]
      properties:
        type: {type: string, const: wires_dealt}
        round: {type: integer}
        hand_size: {type: integer}
        nipper: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: wires_dealt
        text: {en: 'Round 1 began, with 5 new wires each.', ja: ラウンド1、導線が5枚ずつ配られました。}
        round: 1
        hand_size: 5
        nipper: p1
    WithdrawAction:
      description: Takes back one's own seat request, with its token. The answer is the spectator's view, and the token ends.
      type: object
      required: [type]
      properties:
        type: {const: withdraw, type: string}
        step:
          description: The step at which this was chosen. If the match has moved on, the action is refused as `stale_step`.
          anyOf:
          - {type: integer, minimum: 0}
          - {type: 'null'}
        needs:
          description: Ignored, so that an entry of `legal_actions` can be filled in and sent back.
          anyOf:
          - type: array
            items: {type: string}
            maxItems: 16
          - {type: 'null'}
        fields:
          description: The server ignores this, as it does `needs`.
          anyOf:
          - {type: object, additionalProperties: true}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {type: withdraw}
    Word:
      description: A word with the notes that a player gave. A pack's notes are not stored, but looked up when a clue is judged.
      type: object
      required: [word]
      properties:
        word: {type: string}
        readings:
          type: array
          items: {type: string}
        parts:
          type: array
          items: {type: string}
        forbidden:
          type: array
          items: {type: string}
    WordWolfAnalysis:
      description: What hindsight makes of a match that is over. Its judgements may change between releases.
      type: object
      required: [game, chances, story, turning_point]
      properties:
        game: {type: string, const: wordwolf}
        chances:
          description: How the match stood after the deal and after each move, to somebody who saw everything. A game may
            have none.
          type: array
          items:
            $ref: '#/components/schemas/Chances'
        story:
          description: Up to five moments that made the result, in order. An aborted match has none.
          type: array
          items:
            $ref: '#/components/schemas/StoryMoment'
        turning_point:
          description: The moment of `story` that did most to decide the match.
          anyOf:
          - $ref: '#/components/schemas/StoryMoment'
          - {type: 'null'}
    WordWolfConfiguredEvent:
      description: The host changed the game or its options. A change of game clears the seats that players chose.
      type: object
      required: [type, game, options, text]
      properties:
        type: {type: string, const: configured}
        game: {type: string, const: wordwolf}
        options:
          description: |-
            The table sees all the options as they now stand. The log holds only those that were given, so that a word list
            is not stored again, or all of them for a new game.
          $ref: '#/components/schemas/WordWolfShownOptions'
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: configured
        text: {en: The host chose the settings for Word Wolf., ja: ホストがワードウルフの設定を決めました。}
        game: wordwolf
        options: {language: en, wolves: 1, talk_seconds: 60}
    WordWolfFinishedEvent:
      description: The match was played out.
      type: object
      required: [type, text, outcome]
      properties:
        type: {type: string, const: wordwolf_finished}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
        outcome:
          $ref: '#/components/schemas/WordWolfOutcome'
      examples:
      - type: wordwolf_finished
        text: {en: 'The citizens win: a wolf was caught.', ja: 市民の勝ち：ウルフを見破りました。}
        outcome:
          winner: citizens
          reason: caught
          winners: [p1, p2, p3]
    WordWolfFullOptions:
      type: object
      required: [game, options]
      properties:
        game: {type: string, const: wordwolf}
        options:
          description: The options fit the game's `options_schema` in `/v1/games`.
          $ref: '#/components/schemas/WordWolfStoredOptions'
      examples:
      - game: wordwolf
        options: {language: en, wolves: 1, talk_seconds: 60}
    WordWolfLegalAction:
      description: 'An entry with `needs` is a prompt: add those fields, and post it. Any other is ready to post unchanged.'
      oneOf:
      - $ref: '#/components/schemas/AdmitOffer'
      - $ref: '#/components/schemas/DeclineOffer'
      - $ref: '#/components/schemas/RenamePrompt'
      - $ref: '#/components/schemas/LeaveOffer'
      - $ref: '#/components/schemas/StartOffer'
      - $ref: '#/components/schemas/KickOffer'
      - $ref: '#/components/schemas/ConfigurePrompt'
      - $ref: '#/components/schemas/PauseOffer'
      - $ref: '#/components/schemas/ResumeOffer'
      - $ref: '#/components/schemas/MakeHostOffer'
      - $ref: '#/components/schemas/TakeHostOffer'
      - $ref: '#/components/schemas/KeepHostOffer'
      - $ref: '#/components/schemas/AbortOffer'
      - $ref: '#/components/schemas/LockOffer'
      - $ref: '#/components/schemas/UnlockOffer'
      - $ref: '#/components/schemas/NudgeOffer'
      - $ref: '#/components/schemas/AddComputerOffer'
      - $ref: '#/components/schemas/SayPrompt'
      - $ref: '#/components/schemas/VoteOffer'
      - $ref: '#/components/schemas/AnswerPrompt'
      discriminator:
        propertyName: type
        mapping:
          admit: '#/components/schemas/AdmitOffer'
          decline: '#/components/schemas/DeclineOffer'
          rename: '#/components/schemas/RenamePrompt'
          leave: '#/components/schemas/LeaveOffer'
          start: '#/components/schemas/StartOffer'
          kick: '#/components/schemas/KickOffer'
          configure: '#/components/schemas/ConfigurePrompt'
          pause: '#/components/schemas/PauseOffer'
          resume: '#/components/schemas/ResumeOffer'
          make_host: '#/components/schemas/MakeHostOffer'
          take_host: '#/components/schemas/TakeHostOffer'
          keep_host: '#/components/schemas/KeepHostOffer'
          abort: '#/components/schemas/AbortOffer'
          lock: '#/components/schemas/LockOffer'
          unlock: '#/components/schemas/UnlockOffer'
          nudge: '#/components/schemas/NudgeOffer'
          add_computer: '#/components/schemas/AddComputerOffer'
          say: '#/components/schemas/SayPrompt'
          vote: '#/components/schemas/VoteOffer'
          answer: '#/components/schemas/AnswerPrompt'
      examples:
      - type: rename
        needs: [name]
        fields:
          name: {type: string, minLength: 1, maxLength: 32}
        step: 0
    WordWolfNewMatch:
      type: object
      required: [game, name]
      properties:
        game: {type: string, const: wordwolf}
        name: {description: At most 32 characters once trimmed., type: string, minLength: 1}
        bot:
          description: Marks the seat as a program's. A bot never opens a room's next lobby, and hosting passes to it last.
            By default `false`.
          type: boolean
        options:
          anyOf:
          - $ref: '#/components/schemas/WordWolfOptionsInput'
          - {type: 'null'}
        passphrase:
          description: A server that answers `passphrase_required` needs this. Any other server ignores it.
          anyOf:
          - {type: string}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - game: wordwolf
        name: Aki
        options: {talk_seconds: 120}
    WordWolfOpenedEvent:
      description: 'The lobby opened: with its creator, or in a rematch with the whole group.'
      type: object
      required: [type, game, options, host, players, left_out, text]
      properties:
        type: {type: string, const: opened}
        game: {type: string, const: wordwolf}
        options:
          $ref: '#/components/schemas/WordWolfShownOptions'
        host: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/Founder'
        left_out:
          description: The names of waiting latecomers for whom a rematch had no seat.
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: opened
        text: {en: Aki opened a match of Word Wolf., ja: Akiさんがワードウルフの募集を始めました。}
        game: wordwolf
        options: {language: en, wolves: 1, talk_seconds: 120}
        host: p1
        players:
        - {id: p1, name: Aki, computer: false, bot: false}
        left_out: []
    WordWolfOptionsInput:
      type: object
      properties:
        language:
          description: If it is left out, it follows `Accept-Language`. By default `"ja"`.
          enum: [ja, en]
          type: string
        wolves: {description: By default `1`., type: integer, maximum: 5, minimum: 1}
        talk_seconds:
          description: By default `180`.
          anyOf:
          - {type: integer, maximum: 1800, minimum: 30}
          - {type: 'null'}
      additionalProperties: false
      examples:
      - {talk_seconds: 120}
    WordWolfOutcome:
      description: The `citizens` won by `caught`, or the `wolves` won by `escaped` or `comeback`.
      type: object
      required: [winner, reason, winners]
      properties:
        winner:
          enum: [citizens, wolves]
          type: string
        reason:
          enum: [caught, escaped, comeback]
          type: string
        winners:
          description: The players who won, perhaps none.
          type: array
          items: {type: string}
      examples:
      - winner: wolves
        winners: [p2]
        reason: escaped
    WordWolfPlayer:
      type: object
      required: [id, name, host, computer, bot, seat, wins, in_chat, seen_at]
      properties:
        id: {type: string}
        name: {type: string}
        host: {type: boolean}
        computer: {description: The server plays this seat., type: boolean}
        bot:
          description: Somebody's program or AI assistant plays this seat, and said so.
          type: boolean
        seat:
          description: Always `null` in this game.
          anyOf:
          - {type: object, maxProperties: 0}
          - {type: 'null'}
        wins:
          description: This match included. In a room they are that name's, and otherwise that seat's along the rematches.
          type: integer
        in_chat:
          description: Whether the seat is played from a chat. Such a seat is never stale, and only its player hands it to
            a person.
          type: boolean
        seen_at:
          description: The time of this seat's latest commit, or of the lobby's opening. `null` once the match has started.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
      examples:
      - id: p1
        name: Aki
        host: true
        computer: false
        bot: false
        seat: null
        wins: 0
        in_chat: false
        seen_at: '2027-01-09T11:05:36Z'
    WordWolfReplay:
      type: object
      required: [format, match_id, game, as, players, outcome, review, frames, next]
      properties:
        format: {const: 1, type: integer}
        match_id: {type: string}
        game: {type: string, const: wordwolf}
        as: {type: string}
        players:
          type: array
          items:
            $ref: '#/components/schemas/WordWolfPlayer'
        outcome:
          anyOf:
          - $ref: '#/components/schemas/WordWolfOutcome'
          - {type: 'null'}
        review:
          description: Always `null` in this game.
          anyOf:
          - {type: object, maxProperties: 0}
          - {type: 'null'}
        frames:
          type: array
          items:
            $ref: '#/components/schemas/Frame'
        next:
          description: The `after` of the following page. Only `null` means the end.
          anyOf:
          - {type: integer}
          - {type: 'null'}
      examples:
      - format: 1
        match_id: WKG3QM1WEKTT
        game: wordwolf
        as: all
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 1
          in_chat: false
          seen_at: null
        outcome:
          winner: wolves
          winners: [p4]
          reason: escaped
        review: null
        frames:
        - version: 6
          step: 1
          at: '2027-01-09T11:23:33Z'
          actor: null
          events:
          - type: seat_requested
            text: {en: Emi asked to join., ja: Emiさんが参加を希望しました。}
            request: r1
            name: Emi
            replaces: null
            computer: false
            bot: false
          view:
            match_id: WKG3QM1WEKTT
            game: wordwolf
            status: playing
            version: 6
            step: 1
            options: {language: en, wolves: 1, talk_seconds: 120}
            players:
            - id: p1
              name: Aki
              host: true
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p2
              name: Ben
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p3
              name: Chika
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            - id: p4
              name: Dan
              host: false
              computer: false
              bot: false
              seat: null
              wins: 0
              in_chat: false
              seen_at: null
            requests:
            - id: r1
              name: Emi
              replaces: null
              admit_after: null
              anybody_may_admit_after: null
              self_admit_after: null
              computer: false
              bot: false
              by: null
            host_bid: null
            locked: false
            waiting_for: [p1, p2, p3, p4]
            deadline: '2027-01-09T11:25:30Z'
            paused: null
            abandon_after: '2027-01-09T12:25:30Z'
            expires: '2028-01-09T11:23:24Z'
            rematch: false
            table:
              phase: talk
              players: [p1, p2, p3, p4]
              voted: []
              candidates: [p1, p2, p3, p4]
              ballots: []
              accused: null
              wolves: 1
            outcome: null
            verdict: null
            reveal:
              words: {p1: koala, p2: koala, p3: koala, p4: panda}
              wolves: [p4]
            you: null
            secret: null
            legal_actions: []
        next: 6
    WordWolfReveal:
      type: object
      required: [words, wolves]
      properties:
        words:
          type: object
          additionalProperties: {type: string}
        wolves:
          type: array
          items: {type: string}
      examples:
      - words: {p1: koala, p2: koala, p3: koala, p4: panda}
        wolves: [p4]
    WordWolfSecret:
      type: object
      required: [word, vote]
      properties:
        word: {type: string}
        vote:
          description: Your target in the open ballot.
          anyOf:
          - {type: string}
          - {type: 'null'}
      examples:
      - {word: hotel, vote: p1}
    WordWolfShownOptions:
      type: object
      required: [language, wolves, talk_seconds]
      properties:
        language:
          description: If it is left out, it follows `Accept-Language`.
          enum: [ja, en]
          type: string
        wolves: {type: integer, maximum: 5, minimum: 1}
        talk_seconds:
          anyOf:
          - {type: integer, maximum: 1800, minimum: 30}
          - {type: 'null'}
      examples:
      - {language: en, wolves: 1, talk_seconds: 60}
    WordWolfStoredOptions:
      type: object
      required: [language, wolves, talk_seconds]
      properties:
        language:
          description: If it is left out, it follows `Accept-Language`.
          enum: [ja, en]
          type: string
        wolves: {type: integer, maximum: 5, minimum: 1}
        talk_seconds:
          anyOf:
          - {type: integer, maximum: 1800, minimum: 30}
          - {type: 'null'}
      examples:
      - {language: en, wolves: 1, talk_seconds: 60}
    WordWolfTable:
      type: object
      required: [phase, players, voted, candidates, ballots, accused, wolves]
      properties:
        phase:
          enum: [talk, runoff, comeback]
          type: string
        players:
          type: array
          items: {type: string}
        voted:
          description: Who has voted in the open ballot.
          type: array
          items: {type: string}
        candidates:
          type: array
          items: {type: string}
        ballots:
          description: The closed ballots, each with every voter's target.
          type: array
          items:
            type: object
            additionalProperties: {type: string}
        accused:
          anyOf:
          - {type: string}
          - {type: 'null'}
        wolves: {description: How many there are., type: integer}
      examples:
      - phase: talk
        players: [p1, p2, p3, p4]
        voted: []
        candidates: [p1, p2, p3, p4]
        ballots:
        - {p3: p1}
        accused: p1
        wolves: 1
    WordWolfView:
      description: A match as one reader sees it. Only `you`, `secret`, `legal_actions` and `screen` depend on who asks.
      type: object
      required: [match_id, game, status, version, step, options, players, requests, host_bid, locked, waiting_for, deadline,
        paused, abandon_after, expires, rematch, table, outcome, verdict, reveal, you, secret, legal_actions]
      properties:
        match_id: {type: string}
        game: {type: string, const: wordwolf}
        status:
          enum: [lobby, playing, finished, aborted]
          type: string
        version: {description: How many commits the match has., type: integer}
        step:
          description: How many of them held a move. Talk and changes of seats or options leave it.
          type: integer
        options:
          $ref: '#/components/schemas/WordWolfShownOptions'
        players:
          type: array
          items:
            $ref: '#/components/schemas/WordWolfPlayer'
        requests:
          type: array
          items:
            $ref: '#/components/schemas/OpenRequest'
        host_bid:
          anyOf:
          - $ref: '#/components/schemas/OpenBid'
          - {type: 'null'}
        locked:
          description: Whether joining is barred to all but the players of the match before. Others ask for a seat.
          type: boolean
        waiting_for:
          description: The players whose move it is; the host in the lobby.
          type: array
          items: {type: string}
        deadline:
          description: From then any player may `call_time`.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        paused:
          description: The seconds that are left while the host has paused the clock. `deadline` is then `null`.
          anyOf:
          - {type: integer}
          - {type: 'null'}
        abandon_after:
          description: From then a room's match in play can be abandoned, unless somebody plays on. `null` unless it is in
            play.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        expires:
          description: From then the match is gone. `null` if it is kept for ever.
          anyOf:
          - {type: string, format: date-time}
          - {type: 'null'}
        rematch: {description: Whether a follow-up has been opened., type: boolean}
        table:
          description: What lies face up. `null` in the lobby.
          anyOf:
          - $ref: '#/components/schemas/WordWolfTable'
          - {type: 'null'}
        outcome:
          anyOf:
          - $ref: '#/components/schemas/WordWolfOutcome'
          - {type: 'null'}
        verdict:
          description: '`null` until the match is over.'
          anyOf:
          - $ref: '#/components/schemas/Verdict'
          - {type: 'null'}
        reveal:
          description: Everything that was hidden. It is `null` until the match is over.
          anyOf:
          - $ref: '#/components/schemas/WordWolfReveal'
          - {type: 'null'}
        computer_caveat:
          description: What this match's computers cannot do, such as on a server without word vectors.
          $ref: '#/components/schemas/Bilingual'
        you:
          anyOf:
          - {type: string}
          - {type: 'null'}
        secret:
          description: What the rules show you alone.
          anyOf:
          - $ref: '#/components/schemas/WordWolfSecret'
          - {type: 'null'}
        legal_actions:
          description: Everything that you may send now. An entry without `needs` is ready to post unchanged.
          type: array
          items:
            $ref: '#/components/schemas/WordWolfLegalAction'
        commits:
          description: |-
            This is present only when asked for with `after`. It may stop short of `version` at a page's limits; `/events`
            has the rest.
          type: array
          items:
            $ref: '#/components/schemas/PublicCommit'
        screen:
          description: This is present only when asked for with `screen`.
          $ref: '#/components/schemas/ShownScreen'
      examples:
      - match_id: QEPCXQ24JPHR
        game: wordwolf
        status: playing
        version: 10
        step: 2
        options: {language: en, wolves: 1, talk_seconds: 120}
        players:
        - id: p1
          name: Aki
          host: true
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p2
          name: Ben
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p3
          name: Chika
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        - id: p4
          name: Dan
          host: false
          computer: false
          bot: false
          seat: null
          wins: 0
          in_chat: false
          seen_at: null
        requests:
        - id: r1
          name: Emi
          replaces: null
          admit_after: null
          anybody_may_admit_after: null
          self_admit_after: null
          computer: false
          bot: false
          by: null
        host_bid: null
        locked: false
        waiting_for: [p4]
        deadline: '2027-01-09T11:21:48Z'
        paused: null
        abandon_after: '2027-01-09T12:21:48Z'
        expires: '2028-01-09T11:18:24Z'
        rematch: false
        table:
          phase: comeback
          players: [p1, p2, p3, p4]
          voted: []
          candidates: [p1, p2, p3, p4]
          ballots:
          - {p2: p4}
          accused: p4
          wolves: 1
        outcome: null
        verdict: null
        reveal: null
        you: p2
        secret: {word: doctor, vote: null}
        legal_actions:
        - {type: take_host, step: 2}
        - type: say
          needs: [message]
          fields:
            message: {type: string, minLength: 1, maxLength: 200}
          step: 2
    WordsDealtEvent:
      description: Each player was given a word.
      type: object
      required: [type, players, text]
      properties:
        type: {type: string, const: words_dealt}
        players:
          type: array
          items: {type: string}
        text:
          description: One sentence that tells it, with the names as they were then.
          $ref: '#/components/schemas/Bilingual'
      examples:
      - type: words_dealt
        text: {en: The words were dealt. Talk!, ja: お題が配られました。話し合いスタート！}
        players: [p1, p2, p3]
    WrongPhaseProblem:
      description: An error, in English or, if `Accept-Language` prefers it, Japanese. A refused command changes nothing.
      type: object
      required: [status, title, code, detail]
      properties:
        status: {type: integer, const: 409}
        title: {type: string}
        code: {description: 'The code is stable, so branch on it.', type: string, const: wrong_phase}
        detail:
          description: The cause and, where there is one, the way out. Fit to show to a player.
          type: string
      examples:
      - status: 409
        title: Wrong phase
        code: wrong_phase
        detail: This match has started, and that is for the lobby.
