# Merged over what Chalice generates, which is the function APIHandler and the routes of RestAPI.
# template.py adds what the code defines: the tables' keys, the gateway's errors and the runtime.
Description: naisho, an API for hidden-information party games

Parameters:
  Stage:
    Description: The first part of the default address's path.
    Type: String
    Default: prod
    AllowedPattern: "[a-z][a-z0-9]{0,19}"
    ConstraintDescription: must be up to 20 lower-case letters and digits, a letter first
  RetentionDays:
    Description: How long a new match is kept. 0 is for ever.
    Type: Number
    Default: 365
    MinValue: 0
    MaxValue: 36500
    ConstraintDescription: must be a whole number from 0 (for ever) to 36500
  Throttle:
    Description: Requests a second, past which the gateway answers 429.
    Type: Number
    Default: 200
    MinValue: 1
    MaxValue: 10000
    ConstraintDescription: must be a whole number from 1 to 10000
  Domain:
    Description: A custom domain, or empty for none.
    Type: String
    Default: ""
    AllowedPattern: "(([a-z0-9-]+\\.)+[a-z0-9-]+)?"
    ConstraintDescription: must be a host name in lower case, such as play.example.com
  Certificate:
    Description: The custom domain's certificate, in this region.
    Type: String
    Default: ""
    AllowedPattern: "(arn:[a-z-]+:acm:[a-z0-9-]+:[0-9]+:certificate/[a-zA-Z0-9-]+)?"
    ConstraintDescription: must be the ARN of a certificate in Certificate Manager
  AlarmEmail:
    Description: Who hears of alarms, or empty for nobody.
    Type: String
    Default: ""
    AllowedPattern: "([^@ ]+@[^@ ]+)?"
    ConstraintDescription: must be an email address
  BudgetUsd:
    Description: The account's monthly spending in US dollars at which AlarmEmail is told, or empty for no alert.
    Type: String
    Default: ""
    AllowedPattern: "([1-9][0-9]{0,6})?"
    ConstraintDescription: must be a whole number of US dollars from 1, or empty for no alert
  MaxConcurrency:
    Description: The most calls that the API, and the WebSocket's watches, each run at once, or empty for no cap.
    Type: String
    Default: ""
    AllowedPattern: "([1-9][0-9]{0,4})?"
    ConstraintDescription: must be a whole number from 1, or empty for no cap
  MaxWaiters:
    Description: The most requests that wait for a match at once. Each holds a call of a small function.
    Type: Number
    Default: 50
    MinValue: 0
    MaxValue: 1000
    ConstraintDescription: must be a whole number from 0 (nobody waits) to 1000
  # The secret is no part of the stack, so that no update, rollback or removal can touch it.
  SettingsArn:
    Description: The secret in Secrets Manager that holds the signing keys and the chat secrets.
    Type: String
  SettingsVersion:
    Description: The version of it that instances read. A new one replaces every instance.
    Type: String

Conditions:
  HasDomain: !Not [!Equals [!Ref Domain, ""]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]
  HasBudget: !And [!Not [!Equals [!Ref BudgetUsd, ""]], !Not [!Equals [!Ref AlarmEmail, ""]]]
  HasMaxConcurrency: !Not [!Equals [!Ref MaxConcurrency, ""]]

Resources:
  # The log

  LogTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TableName: !Ref AWS::StackName
      PointInTimeRecoverySpecification:
        PointInTimeRecoveryEnabled: true
      StreamSpecification:
        StreamViewType: KEYS_ONLY

  # The REST API

  RestAPI:
    Properties:
      Name: !Ref AWS::StackName
      StageName: !Ref Stage
      EndpointConfiguration:
        Type: REGIONAL
      # Without this SAM adds a second stage, named Stage, with no throttle.
      OpenApiVersion: "2.0"
      MinimumCompressionSize: 1024
      MethodSettings:
        - ResourcePath: /*
          HttpMethod: "*"
          ThrottlingRateLimit: !Ref Throttle
          # A table of friends opens the page at one moment, and each fetches all of its files.
          ThrottlingBurstLimit: &burst 1000
      DefinitionBody:
        info:
          title: !Ref AWS::StackName
        # Bodies then arrive as they were sent. Otherwise the gateway would mend bytes that are not UTF-8.
        # It also makes the gateway decode a picture's Base64, whatever type a crawler's Accept names first.
        x-amazon-apigateway-binary-media-types: ["*/*"]

  APIHandler:
    Properties:
      Description: Answers the REST API, the web app and the webhooks
      Role: !GetAtt ApiRole.Arn
      # One whole core: LINE waits two seconds for a webhook, cold start included.
      MemorySize: 1769
      Timeout: 20
      ReservedConcurrentExecutions: &cap
        Fn::If: [HasMaxConcurrency, !Ref MaxConcurrency, !Ref AWS::NoValue]
      LoggingConfig:
        LogGroup: !Ref ApiLogs
      Environment:
        Variables: &api-variables
          NAISHO_TABLE: !Ref LogTable
          NAISHO_SECRET_ID: !Ref SettingsArn
          NAISHO_SECRET_VERSION: !Ref SettingsVersion
          NAISHO_RETENTION_DAYS: !Ref RetentionDays
          NAISHO_LIVE_URL: !Sub wss://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${Stage}
          NAISHO_PUBLIC_URL: !If [HasDomain, !Sub "https://${Domain}", !Ref AWS::NoValue]

  ApiRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: &lambda-may-assume
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action: sts:AssumeRole
            Principal:
              Service: lambda.amazonaws.com
      Policies:
        - PolicyName: api
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem]
                Resource: !GetAtt LogTable.Arn
              - Effect: Allow
                Action: [secretsmanager:GetSecretValue]
                Resource: !Ref SettingsArn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt ApiLogs.Arn

  ApiLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /${AWS::StackName}/api
      RetentionInDays: &log-days 30

  # The routes that may wait, which template.py leads here. It is the API's code, at a seventh of the price a second.

  WaitHandler:
    Type: AWS::Serverless::Function
    Properties:
      Description: Answers the requests that may wait for a match, which include MCP's
      Handler: app.app
      CodeUri: ./deployment.zip
      Role: !GetAtt WaitRole.Arn
      MemorySize: 256
      Timeout: 29
      LoggingConfig:
        LogGroup: !Ref WaitLogs
      Environment:
        Variables:
          <<: *api-variables
          NAISHO_WATCHERS_TABLE: !Ref WatchersTable
          NAISHO_MAX_WAITERS: !Ref MaxWaiters

  WaitHandlerInvokePermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref WaitHandler
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${RestAPI}/*

  WaitRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda-may-assume
      Policies:
        - PolicyName: wait
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem]
                Resource: !GetAtt LogTable.Arn
              - Effect: Allow
                Action: [secretsmanager:GetSecretValue]
                Resource: !Ref SettingsArn
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt WatchersTable.Arn
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt WaitLogs.Arn

  WaitLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /${AWS::StackName}/wait
      RetentionInDays: *log-days

  CustomDomain:
    Type: AWS::ApiGateway::DomainName
    Condition: HasDomain
    Properties:
      DomainName: !Ref Domain
      RegionalCertificateArn: !Ref Certificate
      SecurityPolicy: TLS_1_2
      EndpointConfiguration:
        Types: [REGIONAL]

  CustomDomainMapping:
    Type: AWS::ApiGateway::BasePathMapping
    Condition: HasDomain
    Properties:
      DomainName: !Ref CustomDomain
      RestApiId: !Ref RestAPI
      Stage: !Ref RestAPI.Stage

  # The WebSocket. It needs no $connect or $disconnect: a push that meets a closed socket drops its watch.

  WatchersTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete

  SocketApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-doorbell
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action

  SocketIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref SocketApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${WatchHandler.Arn}/invocations

  SocketRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties:
      ApiId: !Ref SocketApi
      RouteKey: $default
      Target: !Sub integrations/${SocketIntegration}

  SocketStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: SocketRoute
    Properties:
      ApiId: !Ref SocketApi
      StageName: !Ref Stage
      AutoDeploy: true
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref Throttle
        ThrottlingBurstLimit: *burst

  WatchHandlerInvokePermission:
    Type: AWS::Lambda::Permission
    Properties:
      FunctionName: !Ref WatchHandler
      Action: lambda:InvokeFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/*

  WatchHandler:
    Type: AWS::Serverless::Function
    Properties:
      Description: Takes a socket's watch, checks its token, and answers with the match's version or view
      Handler: app.watch
      CodeUri: ./deployment.zip
      Role: !GetAtt WatchRole.Arn
      MemorySize: 1024
      Timeout: 10
      ReservedConcurrentExecutions: *cap
      LoggingConfig:
        LogGroup: !Ref WatchLogs
      Environment:
        Variables:
          NAISHO_TABLE: !Ref LogTable
          NAISHO_SECRET_ID: !Ref SettingsArn
          NAISHO_SECRET_VERSION: !Ref SettingsVersion
          NAISHO_WATCHERS_TABLE: !Ref WatchersTable
          AWS_ENDPOINT_URL_APIGATEWAYMANAGEMENTAPI: &sockets
            Fn::Sub: https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${Stage}

  WatchRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda-may-assume
      Policies:
        - PolicyName: watch
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: !GetAtt LogTable.Arn
              - Effect: Allow
                Action: [secretsmanager:GetSecretValue]
                Resource: !Ref SettingsArn
              - Effect: Allow
                Action: [dynamodb:PutItem, dynamodb:DeleteItem]
                Resource: !GetAtt WatchersTable.Arn
              - &may-post-to-sockets
                Effect: Allow
                Action: [execute-api:ManageConnections]
                Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/${Stage}/POST/@connections/*
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt WatchLogs.Arn

  WatchLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /${AWS::StackName}/watch
      RetentionInDays: *log-days

  # The pusher. It builds each watcher's view, so it reads the log. It cannot write it, and has no key.

  RingHandler:
    Type: AWS::Serverless::Function
    Properties:
      Description: Tells a match's watchers of each commit
      Handler: app.ring
      CodeUri: ./deployment.zip
      Role: !GetAtt RingRole.Arn
      MemorySize: 1024
      Timeout: 10
      LoggingConfig:
        LogGroup: !Ref RingLogs
      Environment:
        Variables:
          NAISHO_TABLE: !Ref LogTable
          NAISHO_WATCHERS_TABLE: !Ref WatchersTable
          AWS_ENDPOINT_URL_APIGATEWAYMANAGEMENTAPI: *sockets

  RingOnCommits:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref RingHandler
      EventSourceArn: !GetAtt LogTable.StreamArn
      StartingPosition: LATEST
      BatchSize: 100
      ParallelizationFactor: 4
      # By default a failing batch holds up its shard for a day. Clients soon ask for themselves.
      MaximumRetryAttempts: 2
      MaximumRecordAgeInSeconds: 60
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName": ["INSERT"], "dynamodb": {"Keys": {"stream": {"S": [{"prefix": "match#"}]}}}}'

  RingRole:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument: *lambda-may-assume
      Policies:
        - PolicyName: ring
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [dynamodb:DescribeStream, dynamodb:GetRecords, dynamodb:GetShardIterator]
                Resource: !GetAtt LogTable.StreamArn
              # Lambda asks for this too, and it cannot be narrowed to one stream.
              - Effect: Allow
                Action: [dynamodb:ListStreams]
                Resource: "*"
              - Effect: Allow
                Action: [dynamodb:Query]
                Resource: !GetAtt LogTable.Arn
              - Effect: Allow
                Action: [dynamodb:Query, dynamodb:DeleteItem]
                Resource: !GetAtt WatchersTable.Arn
              - *may-post-to-sockets
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt RingLogs.Arn

  RingLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /${AWS::StackName}/ring
      RetentionInDays: *log-days

  # Alarms, which alarms.py lists

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties:
      TopicArn: !Ref AlarmTopic
      Protocol: email
      Endpoint: !Ref AlarmEmail

  # It has no name: a change of address replaces it, and two budgets cannot share one.
  Budget:
    Type: AWS::Budgets::Budget
    Condition: HasBudget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: {Amount: !Ref BudgetUsd, Unit: USD}
      NotificationsWithSubscribers:
        - Notification: {NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80}
          Subscribers: &budget-subscribers
            - {SubscriptionType: EMAIL, Address: !Ref AlarmEmail}
        - Notification: {NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100}
          Subscribers: *budget-subscribers

Outputs:
  EndpointURL:
    Value: !Sub https://${RestAPI}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${Stage}/
  DomainTarget:
    Condition: HasDomain
    Value: !GetAtt CustomDomain.RegionalDomainName
  Table:
    Value: !Ref LogTable
  AlarmTopic:
    Value: !Ref AlarmTopic
