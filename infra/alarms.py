"""The stack's alarms. Each sums a metric over a minute, and tells AlarmTopic."""

from infra import Json

OWN = {"Ref": "AWS::StackName"}
"""The namespace of the stack's own metric."""
ERROR_LINE = '{ ($.error.type = "*") || ($.cause = "*") || ($.code = "unavailable") || ($.code = "internal_error") }'


def alarms() -> dict[str, Json]:
    gateway = {"ApiName": {"Ref": "AWS::StackName"}, "Stage": {"Ref": "Stage"}}
    functions = ("APIHandler", "WaitHandler", "WatchHandler", "RingHandler")
    api, wait, watch, ring = ({"FunctionName": {"Ref": name}} for name in functions)
    log = {"TableName": {"Ref": "LogTable"}}
    return {
        "ApiErrorLines": _count_error_lines("ApiLogs"),
        "WaitErrorLines": _count_error_lines("WaitLogs"),
        "WatchErrorLines": _count_error_lines("WatchLogs"),
        "RingErrorLines": _count_error_lines("RingLogs"),
        # A webhook that fails still answers 200, a failed watch is answered on its socket, and a push that cannot read
        # the log sends the version alone.
        "LoggedErrors": _alarm("A function logged an error", "lines", lines=_metric(OWN, "LoggedErrors", {})),
        # The API catches its errors and answers 500 or 503, so Lambda's own count would miss them.
        "ApiErrors": _alarm("The API answered 5xx", "errors", errors=_metric("AWS/ApiGateway", "5XXError", gateway)),
        # The gateway has no metric for its 429s, so this warns before they begin.
        "ApiNearThrottle": _alarm(
            "Requests have reached 80% of the throttle",
            {"Fn::Sub": "requests / 60 / (0.8 * ${Throttle})"},
            requests=_metric("AWS/ApiGateway", "Count", gateway),
        ),
        "DoorbellErrors": _alarm(
            "A watch or a push failed",
            "SUM(METRICS())",
            watch=_metric("AWS/Lambda", "Errors", watch),
            ring=_metric("AWS/Lambda", "Errors", ring),
        ),
        "LambdaThrottles": _alarm(
            "Lambda's concurrency is used up: the account's, or MAX_CONCURRENCY",
            "SUM(METRICS())",
            api=_metric("AWS/Lambda", "Throttles", api),
            wait=_metric("AWS/Lambda", "Throttles", wait),
            watch=_metric("AWS/Lambda", "Throttles", watch),
            ring=_metric("AWS/Lambda", "Throttles", ring),
        ),
        "TableThrottles": _alarm(
            "DynamoDB throttled the log",
            "SUM(METRICS())",
            reads=_metric("AWS/DynamoDB", "ReadThrottleEvents", log),
            writes=_metric("AWS/DynamoDB", "WriteThrottleEvents", log),
        ),
    }


def _count_error_lines(log_group: str) -> Json:
    return {
        "Type": "AWS::Logs::MetricFilter",
        "Properties": {
            "LogGroupName": {"Ref": log_group},
            "FilterPattern": ERROR_LINE,
            "MetricTransformations": [{"MetricNamespace": OWN, "MetricName": "LoggedErrors", "MetricValue": "1"}],
        },
    }


def _alarm(meaning: str, expression: str | Json, **metrics: Json) -> Json:
    """Goes off when the expression over those metrics reaches 1."""
    inputs = [{"Id": name, "MetricStat": metric, "ReturnData": False} for name, metric in metrics.items()]
    return {
        "Type": "AWS::CloudWatch::Alarm",
        "Properties": {
            "AlarmDescription": f"{meaning}. See docs/operating.md.",
            "Metrics": [*inputs, {"Id": "level", "Expression": expression, "ReturnData": True}],
            "ComparisonOperator": "GreaterThanOrEqualToThreshold",
            "Threshold": 1,
            "EvaluationPeriods": 1,
            "TreatMissingData": "notBreaching",
            "AlarmActions": [{"Ref": "AlarmTopic"}],
        },
    }


def _metric(namespace: str | Json, name: str, dimensions: Json) -> Json:
    named = [{"Name": dimension, "Value": value} for dimension, value in dimensions.items()]
    return {
        "Metric": {
            "Namespace": namespace,
            "MetricName": name,
            **({"Dimensions": named} if named else {}),
        },
        "Period": 60,
        "Stat": "Sum",
    }
