using System;

namespace Tacmap
{
    /// <summary>tacmap refused a call, which changed nothing. The message names the cause.</summary>
    public sealed class TacmapException : Exception
    {
        public TacmapException(Status status) : base(Describe(status)) => Status = status;

        public Status Status { get; }

        /// <summary>The broad class of the refusal.</summary>
        public ErrorKind Kind => Api.StatusKind(Status);

        private static string Describe(Status status) => status == Status.UnknownStructSize
            ? "A struct was made with `new`, or the library is of another version. Start from the struct's Default."
            : Api.StatusText(status);
    }
}
